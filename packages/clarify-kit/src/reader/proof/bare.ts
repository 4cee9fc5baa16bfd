import type { Clause } from '../clauses/types'
import { isForStopping } from '../list/asked'
import type { List } from '../list/types'
import type { Reply } from '../parse'
import type { Reference } from '../references/types'
import { tagsOf, type Tags } from '../text/tags'
import type { Token } from '../text/tokens'
import { followsPause, isFirmYes, isPadding, type Word } from '../words/word'

/** A word outside the references, where it stands in a reply that chooses `option`. */
interface Place {
  readonly word: Word
  readonly index: number
  readonly clause: Clause
  /** The tags of all the words of its clause. */
  readonly has: Tags
  readonly reply: Reply
  readonly option: number
}

/** These cast doubt on a choice, whatever else they are. */
const wavers = ({ is, mended }: Word) =>
  mended || is.scorn || is.hedge || is.pause || is.ornament || is.indirect || is.farewell || is.later || is.condition

const isCourtesy = ({ word: { is } }: Place) => is.polite || is.emphasis || is.only || is.wish || is.picks

/** "I'd like to pay" chooses. "I'll pay" may mean that the kit should not. */
const isChooser = ({ word: { is }, has }: Place) => is.speaker && !is.state && (has.wish || has.choose || has.grants)

const leadsToName = ({ word: { is } }: Place) =>
  is.article || (is.one && !is.numbers) || is.item || is.numberSign || is.member

/** The "it" of "delete it". As a subject it needs a verdict: "that's fine". */
const isPronoun = ({ word: { is }, has }: Place) => is.pronoun && (!is.subject || has.praise)

/** To praise a thing is no reason to destroy it, so there the praise must be of the act: "delete is fine". */
function isVerdict({ word: { is }, clause, has, reply, option }: Place) {
  const { destroys, verbs, roles } = reply.list.stakes
  const isNamed = clause.references.some(({ form }) => form !== 'yes-or-no')
  const approves = isNamed ? has.praise && !has.state : has.approves || has.suits
  const isActSaid = reply.words.some((word) => word.key === verbs[option]?.key || (roles[option] && isFirmYes(word)))
  return (
    approves &&
    !is.merit &&
    (is.praise || is.copula || (is.auxiliary && !is.past)) &&
    (isActSaid || !(destroys || isForStopping(reply.list)))
  )
}

/** "use", "I want", "put it on". Nothing that is wanted or put somewhere is meant to be destroyed. */
function isVerbOfTaking(place: Place) {
  const {
    word: { is },
    clause,
    reply: { list },
    option,
  } = place
  const takesThing =
    (is.place || is.takeUp || is.commits || is.sends) &&
    !is.keeps &&
    !is.past &&
    !list.stakes.roles[option] &&
    !followsThing(place)
  return (is.prefers || is.wants || takesThing) && !list.stakes.destroys && clause.references.length > 0
}

/** In "Bob pays", Bob is not who gets paid. */
const followsThing = ({ index, clause, reply: { list }, option }: Place) =>
  list.lexicon.knowsGrammar && !list.stakes.roles[option] && clause.references.some(({ end }) => end <= index)

function saysYes(place: Place) {
  const { is } = place.word
  return is.askedVerb
    ? !followsThing(place)
    : is.yes || ((is.stay || is.grants) && !!place.reply.list.stakes.roles[place.option])
}

/** "continue" and "approve" are no yes to stopping or discarding, unless the question or the label says them too. */
function changesSides({ word: { is }, reply: { list }, option }: Place) {
  if (!is.stay && !is.grants) return false
  const said = tagsOf([...list.asked.words, ...list.labels[option]!])
  const isOffered = is.stay ? said.stay : said.grants
  const isAnothers = is.stay && list.stakes.verbs.some((verb, other) => verb?.is.stay && other !== option)
  return isAnothers || (!isOffered && (isForStopping(list) || (list.stakes.destroys && !is.yes)))
}

/** "always" and "this time", of an option that lasts, or does not. */
function saysHowLong({ word: { is }, reply: { list }, option }: Place) {
  const role = list.stakes.roles[option]
  if (!role || is.awhile) return false
  const isForAWhile = list.labels[option]!.some((token) => token.is.awhile)
  return role.endsWith('always') ? is.lasting && !isForAWhile : is.once
}

/** "go ahead and delete it". */
const joinsTwoParts = ({ word: { is }, index, reply: { words } }: Place) =>
  is.and && index > 0 && index < words.length - 1

/** The preposition that the word at `index` comes after, in its own phrase. */
function prepositionBefore(words: readonly Token[], index: number) {
  for (let at = index - 1; at >= 0 && !followsPause(words[at + 1]!); at--) {
    const { is, key } = words[at]!
    if (is.action || is.commits || is.sends || is.askedVerb) return
    if (is.preposition) return key
  }
}

/** A word of the question, with the job that it had there. Of "A and B", one part is not the whole. */
function echoesQuestion({ word, index, clause, has, reply: { words, list }, option }: Place) {
  const { heads, words: asked } = list.asked
  if (word.is.preposition || word.is.askedVerb || !(word.content || word.is.askedNoun)) return false
  if (heads.some(({ key }) => key === word.key)) return true
  // "confirm my order" is no yes to cancelling it.
  const hasOwnVerb = has.askedVerb || clause.references.some(({ form }) => form !== 'yes-or-no')
  if (list.stakes.roles[option] && !hasOwnVerb) return false
  const hasSameJob = (token: Token, at: number) =>
    token.key === word.key && prepositionBefore(asked, at) === prepositionBefore(words, index)
  return asked.some(hasSameJob) && !asked.some(({ is }) => is.and || is.except || is.negation)
}

/** "delete from Roadmap" deletes something else, and "as always" allows nothing. */
function isFittingPreposition({ word, index, reply: { words, list }, option }: Place) {
  const next = words.slice(index + 1).find((it) => it.is.askedNoun || !isPadding(it) || it.is.once)
  if (!word.is.preposition || !next) return false
  const isGiven = [...list.asked.words, ...list.labels[option]!].some(({ key }) => key === word.key)
  const directions = tagsOf(list.asked.words)
  const isReversed = word.is.from ? directions.through : word.is.through && directions.from
  return isGiven || !(isReversed || list.stakes.destroys || list.stakes.roles[option])
}

/** Endings are weighed as runs, by `hasPlainEndings`. */
const isEnding = ({ word: { is } }: Place) => is.inflections

/** The closed grammar of a bare reply: all that may stand beside the choice of an act. */
const harmless = [
  isCourtesy,
  isChooser,
  leadsToName,
  isPronoun,
  saysYes,
  saysHowLong,
  isVerdict,
  isVerbOfTaking,
  joinsTwoParts,
  echoesQuestion,
  isFittingPreposition,
  isEnding,
]

/** The "no, sorry" of "no, sorry, I meant allow" takes back an earlier reply, and nothing in this one. */
function endOfApology({ words }: Reply) {
  const end = words.findIndex(({ is }) => !(is.correction || is.no) || is.pause)
  return words.slice(0, end).some(({ is }) => is.correction) ? Math.max(end, 0) : 0
}

export function isHarmless(word: Word, clause: Clause, reply: Reply, option: number) {
  const index = reply.words.indexOf(word, clause.start)
  if (index < endOfApology(reply)) return true
  if (wavers(word) || (word.is.correction && !word.is.prefers)) return false
  const place = { word, index, clause, has: tagsOf(clause.words), reply, option }
  return !changesSides(place) && harmless.some((test) => test(place))
}

/** A word of a reference that is not exactly the option's: "Mario" for "Maria", or one that the name lacks. */
export const isStray = ({ mended, content, hits, is }: Word, { form }: Reference) =>
  (!!mended && mended !== 'form') ||
  (!hits.length && ((form === 'name' && content) || !!(is.ornament || is.scorn || is.relative || is.roughly)))

/** The "not Roadmap" of "not Roadmap, Budget" is a part of the choice. */
const refusesOthers = ({ stance, references, has }: Clause, option: number) =>
  stance === 'refusal' &&
  !has.except === !has.no &&
  references.length > 0 &&
  references.every(({ options, form }) => form === 'name' && !options.includes(option))

/** The words that are neither the choice of `option` nor courtesy. */
export function unweighedWords(reply: Reply, option: number, isSpent?: (word: Word) => boolean): Word[] {
  return reply.clauses.flatMap((clause) => {
    const isRefusal = refusesOthers(clause, option)
    return clause.words.filter((word, offset) => {
      const at = clause.start + offset
      const reference = clause.references.find(({ start, end }) => at >= start && at < end)
      if (reference && reference.form !== 'yes-or-no' && !word.is.grants) {
        const isOwn = reference.options.includes(option) && !reference.several
        return !(isOwn || isRefusal) || isStray(word, reference)
      }
      if (reference?.form === 'name' && reference.options.includes(option)) return isStray(word, reference)
      const refuses = isRefusal && (word.is.no || word.is.negation)
      return !(refuses || isSpent?.(word) || isHarmless(word, clause, reply, option))
    })
  })
}

/** A question mark, a quotation, a trailing off, emphasis marks or a sad face. */
const TELLING_MARK = /[?¿؟？"“”„«»「」『』*…]|(^|\s)['‘’]|\.\.|[:;]-?[(/|](?![/\w])/

/** The label may have such marks itself. */
export const hasPlainMarks = ({ text, list, clauses }: Reply, option: number) =>
  clauses.every(({ asks, stance }) => !asks && stance !== 'question') &&
  (!TELLING_MARK.test(text) ||
    TELLING_MARK.exec(text)![0] === TELLING_MARK.exec(list.question.options[option]!.label)?.[0])

/** The letters that a name goes on with after the word at `index`. They are its own, and no ending. */
function spellingAfter({ hits }: Word, { labels }: List) {
  return hits.map(({ name, at = NaN }) => {
    const after = (labels[name.option] === name.tokens ? name.tokens : []).slice(at + 1)
    const end = after.findIndex(({ is }) => !is.inflections)
    return after
      .slice(0, end < 0 ? undefined : end)
      .map(({ text }) => text)
      .join('')
  })
}

/** In a script without spaces, an ending may turn the meaning round, so each run of them must be a known one. */
export function hasPlainEndings({ start, end, free }: Clause, { words, list }: Reply) {
  for (let index = start; index < end; index++) {
    const first = index
    while (index < end && words[index]!.is.inflections && free.includes(words[index]!)) index++
    if (index === first) continue
    const run = words
      .slice(first, index)
      .map(({ text }) => text)
      .join('')
    const own = first ? spellingAfter(words[first - 1]!, list) : []
    const isPlainAfter = (length: number) => list.lexicon.plainEndings.test(run.slice(length))
    const lengths = [
      0,
      ...own.flatMap((spelling) =>
        [...spelling].map((_, at) => (run.startsWith(spelling.slice(0, at + 1)) ? at + 1 : 0)),
      ),
    ]
    if (!lengths.some(isPlainAfter)) return false
  }
  return true
}

/** Whether a reply holds nothing but the choice of `option` and courtesy. */
export const isBare = (reply: Reply, option: number, isSpent?: (word: Word) => boolean) =>
  hasPlainMarks(reply, option) &&
  unweighedWords(reply, option, isSpent).length === 0 &&
  reply.clauses.every((clause) => hasPlainEndings(clause, reply))
