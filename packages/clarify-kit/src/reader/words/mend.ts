import { distance } from '../text/distance'
import { stemOf } from '../text/lexicon'
import { isUnspaced } from '../text/split'
import { NO_TAGS } from '../text/tags'
import { startsWithDigit, type Token } from '../text/token'
import { toTokens } from '../text/tokens'
import type { List } from '../list/types'
import { agreeingHits } from './look-up'
import { isLetter, isUnknown, tagsAt, toWord, type Word } from './word'

/** After this many unknown words, a near miss is more likely chance than a slip. */
const MOST_MENDED = 6
const LONGEST_SHORT_REPLY = 4

const isFigure = ({ text }: Token) => startsWithDigit(text)

/** How many edits a typo may have. Short words, and words that start differently, are too easily other words. */
function editsAllowed(typed: string, meant: string, isAlone: boolean) {
  const length = Math.max(typed.length, meant.length)
  if (typed.length < 4 || meant.length < 4) return 0
  if (typed[0] !== meant[0]) return isAlone && length > 4 ? 1 : 0
  if (length > 9) return 3
  return length > (isAlone ? 5 : 7) ? 2 : 1
}

function nearest(text: string, candidates: readonly Token[], isAlone: boolean) {
  let closest: Token[] = []
  let fewest = Infinity
  for (const candidate of candidates) {
    const limit = Math.min(editsAllowed(text, candidate.text, isAlone), fewest)
    const edits = limit ? distance(text, candidate.text, limit) : Infinity
    if (edits > limit || isFigure(candidate)) continue
    if (edits < fewest) closest = []
    closest.push(candidate)
    fewest = edits
  }
  return closest
}

const undoubled = (text: string) => text.replace(/(.)\1/g, '$1')

/** One slip in a word this long seldom makes another, unless in its first letter or a final "a": "Christine", "Christina". */
const SHORTEST_SAFE = 7

/** Also "ue" for "ü", and two letters swapped, doubled or undoubled. Any other slip may be another word: "Mario" is not "Maria". */
function isSafeSlip(typed: string, meant: string) {
  if (typed.replace(/([aou])e/g, '$1') === meant && typed.length > 5) return true
  if (distance(typed, meant, 1) > 1) return false
  if (meant.length >= SHORTEST_SAFE && typed[0] === meant[0] && typed.endsWith('a') === meant.endsWith('a')) return true
  return typed.length === meant.length
    ? [...typed].sort().join() === [...meant].sort().join()
    : undoubled(typed) === undoubled(meant)
}

/** The words of the list that `text` runs together, as in "linkspanel". */
function unglue(text: string, vocabulary: readonly Token[], depth = 3): Token[] | undefined {
  for (const head of vocabulary) {
    if (head.text[0] !== text[0] || !text.startsWith(head.text)) continue
    if (head.text === text) return [head]
    const tail = depth && head.text.length > 1 && unglue(text.slice(head.text.length), vocabulary, depth - 1)
    if (tail) return [head, ...tail]
  }
}

/** "prod" for "production", but not "Carl" for "Carla". A script without spaces may give any part of a word. */
const isShortForm = (typed: string, meant: string) =>
  isUnspaced(typed)
    ? typed.length > 1 && meant.includes(typed)
    : typed.length > 2 && meant.length > typed.length + 1 && meant.startsWith(typed)

/** "caching" for "cache", and "splitting" for "split". */
function isVerbForm(typed: string, meant: string, { lexicon }: List) {
  const stem = stemOf(typed, lexicon.verbEndings)
  return stem !== typed && [stem, stem.slice(0, -1)].some((it) => it === meant || it === meant.slice(0, -1))
}

/** "literal" and "literally", or "tested" and "testing". */
function sharesStem(typed: string, meant: string) {
  const stemLength = Math.max(4, Math.min(typed.length, meant.length) - 2)
  return (
    (typed.length >= stemLength && meant.startsWith(typed.slice(0, stemLength))) ||
    (meant.length > 2 && typed.startsWith(meant))
  )
}

/** The "Plan" of "Reiseplan". A short beginning, as in "deactivate", may turn the meaning round. */
const endsCompound = (typed: string, meant: string) =>
  typed.length > 3 && meant.length > typed.length + 3 && meant.endsWith(typed)

/** "acct" for "account", or "ba" for "British Airways". */
function abbreviated(typed: string, { labels, vocabulary }: List) {
  if (!/^[a-z]{2,4}$/.test(typed)) return []
  const initialsOf = (tokens: readonly Token[]) => tokens.map(({ text }) => text[0]).join('')
  const byInitials = labels.flatMap((label) => label[initialsOf(label).indexOf(typed)] ?? [])
  const letters = new RegExp(`^${[...typed].join('.*')}`)
  const byLetters = /^.[^aeiou]+$/.test(typed) ? vocabulary.filter(({ text }) => letters.test(text.slice(0, 20))) : []
  return [...byInitials, ...byLetters].filter(({ content }) => content)
}

function mendedTo(meant: readonly Token[], how: Word['mended'], word: Word, { index }: List) {
  const hits = [...new Set(meant.map(({ key }) => key))]
    .flatMap((key) => index.get(key)!)
    .sort((a, b) => a.name.order - b.name.order)
  return toWord(word, { key: meant[0]!.key, is: NO_TAGS, content: true }, hits, how)
}

/** A slip in one of the locale's own words: "secnd", or a "yse" that is the whole reply. */
function mendLocaleWord(word: Word, { lexicon, labels }: List, isAlone: boolean) {
  const { text } = word
  const isSlipOf = (meant: string) => meant[0] === text[0] && distance(text, meant, 1) <= 1
  const meant = lexicon.mendable.get(text[0]!)?.find(isSlipOf) || (isAlone && lexicon.answers.find(isSlipOf))
  const token = meant && toTokens(meant, lexicon)[0]!
  // In a short list, "tent" is no slip for a place that it lacks.
  return token && !(token.number! > labels.length) ? toWord(word, token, undefined, 'typo') : undefined
}

/** In a reply of a few words, one may also be a slip in a sublabel's word, the end of a compound, or an abbreviation. */
function mendInShortReply(word: Word, list: List) {
  const described: Token[] = []
  for (const tokens of list.sublabels)
    for (const it of tokens) if (it.content && it.text[0] === word.text[0]) described.push(it)
  const slips = nearest(word.text, described, false)
  const sure = described.filter(({ text }) => isShortForm(word.key, text) || isSafeSlip(word.text, text))
  if (sure.length) return mendedTo(sure, 'typo', word, list)
  const compounds = list.vocabulary.filter(({ content, text }) => content && endsCompound(word.text, text))
  const meant = [...slips, ...compounds, ...abbreviated(word.text, list)]
  return meant.length ? mendedTo(meant, 'guess', word, list) : undefined
}

/** A slip in one of `near`, a short form of one, or several of the list's words run together. */
function mendSurely(word: Word, near: readonly Token[], list: List, isAlone: boolean): Word[] | undefined {
  const { text, key } = word
  const pieces = unglue(text, list.vocabulary)
  if (pieces) return pieces.map((piece) => mendedTo([piece], 'form', word, list))
  const { orderEndings, pastEnding } = list.lexicon
  const stem = stemOf(text, orderEndings)
  const orders = orderEndings.length ? near.filter((it) => it.content && stemOf(it.text, orderEndings) === stem) : []
  if (orders.length) return [mendedTo(orders, 'form', word, list)]
  const forms = near.filter((it) => it.content && (isShortForm(key, it.text) || isVerbForm(text, it.text, list)))
  // "escalated" is no slip for "Escalate": it tells what happened.
  const isPast = !isAlone && !!pastEnding && text.endsWith(pastEnding)
  const slips = nearest(text, isPast ? near.filter((it) => it.text.endsWith(pastEnding)) : near, isAlone)
  const isSure = forms.length > 0 || slips.every((it) => isSafeSlip(text, it.text))
  const meant = forms.concat(slips)
  return meant.length ? [mendedTo(meant, isSure ? 'typo' : 'near', word, list)] : undefined
}

function guessAt(word: Word, near: readonly Token[], list: List, isShortReply: boolean) {
  const { text } = word
  const stems = near.filter((it) => it.content && sharesStem(text, it.text))
  if (stems.length) return mendedTo(stems, 'guess', word, list)
  return isShortReply ? mendInShortReply(word, list) : undefined
}

function mendWord(word: Word, list: List, replyLength: number): Word[] {
  const { text } = word
  const isAlone = replyLength === 1
  // All but a slip in the first letter keeps that letter, and most unknown words share it with no name.
  const initial = text.charCodeAt(0)
  const near =
    (isAlone && !list.question.allowOther) || isUnspaced(text)
      ? list.vocabulary
      : list.vocabulary.filter((it) => it.text.charCodeAt(0) === initial)
  const sure = near.length ? mendSurely(word, near, list, isAlone) : undefined
  return (
    sure ?? [
      mendLocaleWord(word, list, isAlone) ?? guessAt(word, near, list, replyLength <= LONGEST_SHORT_REPLY) ?? word,
    ]
  )
}

/** The word of the list that was split in two, as in "sand box". */
function joined(head: Word, tail: Word, { vocabulary }: List) {
  const length = head.text.length + tail.text.length
  return vocabulary.find((it) => it.text.length === length && it.text === head.text + tail.text && !isFigure(it))
}

/** The words that a letter is the initial of, going by the name beside it: the "Park" of "Dana P". */
function spelledOut(words: readonly Word[], index: number, { vocabulary }: List) {
  const listHasBadges = vocabulary.some((it) => it.content && isLetter(it))
  if (listHasBadges) return []
  return [-1, 1]
    .flatMap((side) => words[index + side]?.hits.flatMap(({ name, at = NaN }) => name.tokens[at - side] ?? []) ?? [])
    .filter((meant) => meant.text[0] === words[index]!.text)
}

/** "the frist one" is a slip. The "forth" of "go forth" is not. */
const isStrayOrdinal = ({ is }: Word, words: readonly Word[], index: number) =>
  is.ordinals && !tagsAt(words, index - 1).article && words.length > 2

const mayBeSlip = (word: Word, list: List) =>
  isUnknown(word) && word.is === NO_TAGS && word.minutes === undefined && !list.index.has(word.key)

/** Mends typos, short forms, and words run together or split apart. Numbers and the locale's words stay as typed. */
export function mend(words: readonly Word[], list: List): readonly Word[] {
  const mended: Word[] = []
  let tried = 0
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!
    const next = words.at(index + 1)
    const whole = tried < MOST_MENDED && next && (isUnknown(word) || isUnknown(next)) && joined(word, next, list)
    if (whole) {
      mended.push(mendedTo([whole], 'form', word, list))
      index++
    } else if (tried < MOST_MENDED && mayBeSlip(word, list)) {
      const initials = isLetter(word) ? spelledOut(words, index, list) : []
      if (initials.length) mended.push(mendedTo(initials, 'typo', word, list))
      else
        for (const part of mendWord(word, list, words.length))
          mended.push(isStrayOrdinal(part, words, index) ? word : part)
    } else mended.push(word)
    if (isUnknown(word)) tried++
  }
  return mended.map((word, index) =>
    word.mended ? toWord(word, word, agreeingHits(word.hits, mended, index), word.mended) : word,
  )
}
