import { distance } from '../../text/distance'
import { NO_TAGS } from '../../text/tags'
import { toWords } from '../../text/words'
import type { List } from '../list'
import { isLetter, isStray, toReplyWord } from './span'
import type { ReplyWord } from './types'

/** Beyond this many unknown words, a near miss is more likely chance than a slip. */
const MOST_STRAYS = 6

/** How many edits a typo may have. Short words, and words that start differently, are too easily other words. */
function editsAllowed(typed: string, meant: string, isAlone: boolean) {
  const length = Math.max(typed.length, meant.length)
  if (typed.length < 4 || meant.length < 4 || meant[0]! < ':') return 0
  if (typed[0] !== meant[0]) return isAlone && length > 4 ? 1 : 0
  return length > 9 ? 3 : length > 5 ? 2 : 1
}

/** The words of the list that `text` runs together, as in "linkspanel". */
function unglue(text: string, list: List, depth = 3): string[] | undefined {
  for (const { text: head, key } of list.vocabulary) {
    if (head[0] !== text[0] || !text.startsWith(head)) continue
    const tail = text === head ? [] : depth && head.length > 1 && unglue(text.slice(head.length), list, depth - 1)
    if (tail) return [key, ...tail]
  }
}

/** The word of the list that was split in two, as in "sand box". */
function joined(head: string, tail: string, { vocabulary }: List) {
  for (const word of vocabulary) {
    if (word.text.length === head.length + tail.length && word.text === head + tail && word.number === undefined)
      return word
  }
}

function nearest(text: string, { vocabulary }: List, isAlone: boolean) {
  let keys: string[] = []
  let fewest = 3
  for (const word of vocabulary) {
    const limit = Math.min(editsAllowed(text, word.text, isAlone), fewest)
    const edits = limit ? distance(text, word.text, limit) : 1
    if (edits > limit) continue
    if (edits < fewest) keys = []
    keys.push(word.key)
    fewest = edits
  }
  return keys
}

/** "prod" and "production", or "driving" and "drive". */
const sharesStem = (typed: string, meant: string) =>
  typed[0] === meant[0] &&
  ((typed.length > 2 && meant.startsWith(typed)) ||
    (meant.length > 2 && typed.startsWith(meant.slice(0, Math.max(3, meant.length - 1)))))

/** The words that a letter is the initial of, going by the name beside it: the "Park" of "Dana P". */
function spelledOut(words: ReplyWord[], index: number, { vocabulary }: List) {
  // In a list that has badges, a letter is a badge.
  if (vocabulary.some(isLetter)) return []
  return [-1, 1].flatMap((side) =>
    (words[index + side]?.hits ?? []).flatMap(({ name, at }) => {
      const meant = at < 0 ? undefined : name?.[at - side]
      return meant?.text[0] === words[index]!.text ? meant!.key : []
    }),
  )
}

function mendedTo(keys: string[], how: ReplyWord['mended'], word: ReplyWord, { index }: List) {
  const mended = toReplyWord(word, keys[1] ? keys.flatMap((key) => index.get(key)!) : index.get(keys[0]!)!)
  mended.key = keys[0]!
  mended.is = NO_TAGS
  mended.content = true
  mended.mended = how
  return mended
}

function mendWord(word: ReplyWord, list: List, isAlone: boolean): ReplyWord[] {
  const { text } = word
  // All but a slip in the first letter keeps that letter, and most unknown words share it with no name.
  const initial = text.charCodeAt(0)
  const isNear = isAlone || list.vocabulary.some((it) => it.text.charCodeAt(0) === initial)
  const pieces = isNear && unglue(text, list)
  if (pieces) return pieces.map((key) => mendedTo([key], 'typo', word, list))
  const typos = isNear ? nearest(text, list, isAlone) : []
  if (typos.length) return [mendedTo(typos, 'typo', word, list)]
  const known = text.length > 3 && list.lexicon.mendable.get(text[0]!)?.find((it) => distance(text, it, 1) < 2)
  if (known) {
    const { key, is, content, number } = toWords(known, list.lexicon)[0]!
    return [Object.assign(word, { key, is, content, number, mended: 'typo' })]
  }
  if (!isNear) return [word]
  const stems = list.vocabulary.filter(({ key }) => sharesStem(word.key, key)).map(({ key }) => key)
  return [stems.length ? mendedTo(stems, 'guess', word, list) : word]
}

/** Mends typos, and words run together or split apart. Numbers, and words that the locale knows, stay as typed. */
export function mend(words: ReplyWord[], list: List): ReplyWord[] {
  const strays = words.filter(isStray).length
  if (!strays || strays > MOST_STRAYS) return words
  const mended: ReplyWord[] = []
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!
    const next = words.at(index + 1)
    const whole = next && (isStray(word) || isStray(next)) && joined(word.text, next.text, list)
    const initials = isStray(word) && isLetter(word) ? spelledOut(words, index, list) : []
    if (initials.length) mended.push(mendedTo([...new Set(initials)], 'typo', word, list))
    else if (whole) {
      mended.push(mendedTo([whole.key], 'typo', word, list))
      index++
    } else if (isStray(word) && word.is === NO_TAGS && word.minutes === undefined)
      mended.push(...mendWord(word, list, words.length === 1))
    else mended.push(word)
  }
  return mended
}
