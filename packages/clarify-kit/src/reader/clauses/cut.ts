import type { Reference } from '../references/types'
import { followsPause, isOpener, isUnknown, tagsAt, type Word } from '../words/word'

/** A word, and what is known of the clause that it may end. */
interface Boundary {
  words: readonly Word[]
  index: number
  word: Word
  before: Word
  /** The clause's last reference so far. */
  named: Reference | undefined
  /** The reference that comes next in the reply. */
  upcoming: Reference | undefined
  /** The clause so far has only words that open one. */
  isOpening: boolean
  isNegated: boolean
}

/** A refusal reaches over "and", unless a new verb follows. Without spaces, any syllable may look like an "and". */
function joinsClauses({ words, index, word, isNegated }: Boundary) {
  if (!(word.is.and || word.is.or) || !word.gap) return false
  const next = tagsAt(words, index + 1)
  return !isNegated || next.choose || next.subject
}

/** "but", "because", "instead of", "let's". The "so" of "it is so slow" starts nothing. */
function leadsClause({ word: { is, inPhrase }, before }: Boundary) {
  if (is.then) return !before.is.auxiliary && !before.is.copula && !before.is.state
  if (is.wish) return !inPhrase && !before.is.negation
  if (is.exit) return !before.is.negation
  return is.but || is.reason || is.condition || is.shift || (is.except && !is.no && !is.none)
}

/** "cedar its closer", "cedar it has a window", "cedar as we are few". */
function startsSubject({ words, index, word: { is }, before }: Boundary) {
  const next = tagsAt(words, index + 1)
  if (is.preposition) return next.subject
  const hasVerb = next.auxiliary || next.past
  const isRelative =
    before.is.wants || before.is.wh || before.is.auxiliary || before.is.preposition || before.is.article
  return (is.subject || (is.pronoun && !is.article && hasVerb)) && !isRelative
}

/** After a name: a new subject, "can you…", "actually…", or the "not D" of "E not D". */
function followsName(boundary: Boundary) {
  const { words, index, word, before, named, upcoming, isNegated } = boundary
  if (!named) return false
  const { is } = word
  const leadsToName = upcoming?.start === index + (tagsAt(words, index + 1).article ? 2 : 1)
  const refusesNext = leadsToName && !is.auxiliary && !is.negationAfter && (is.negation || is.no)
  const turnsToChoosing = isNegated && (is.only || is.wants) && !!upcoming
  return refusesNext || turnsToChoosing || is.request || (is.correction && !before.is.modal) || startsSubject(boundary)
}

/** "no the second one" and "maple no cedar" have lost a comma. "no maple" has not. */
function followsNo({ words, index, word: { is }, before, upcoming, isOpening, named }: Boundary) {
  // "tea no sugar" refuses the sugar.
  if (named && is.no && !is.negation && isUnknown(words[index + 1])) return true
  if (!before.is.no || before.is.negation) return false
  const earlier = tagsAt(words, index - 2)
  if (upcoming?.start === index)
    return (
      earlier.correction ||
      earlier.no ||
      (index > 1 && !followsPause(before) && !isOpener(words[index - 2]!) && isOpening)
    )
  const isItsVerb = is.auxiliary && !is.negation && !is.choose
  return named ? !is.polite && !isItsVerb : isOpening && (is.article || is.subject || is.choose || is.correction)
}

/** "never mind", "yes" to a list of Yes and No, and the "じゃなくて" of "AじゃなくてB" each end their clause. */
function followsEnd({ index, word, before, named, upcoming }: Boundary) {
  if (before.is.negationAfter) return upcoming?.start === index

  return (before.is.exit && named?.end !== index) || (named?.form === 'yes-or-no' && !word.is.polite)
}

function startsClause(boundary: Boundary) {
  const { index, word, upcoming } = boundary
  if (followsPause(word) || followsEnd(boundary) || followsNo(boundary)) return true
  // The grammar of a name is the name's own.
  if (word.content || upcoming?.start === index) return false
  return joinsClauses(boundary) || leadsClause(boundary) || followsName(boundary)
}

/** Where each clause starts. People say several things at once, often without a comma. */
export function clauseStarts(words: readonly Word[], references: readonly Reference[], series: ReadonlySet<Reference>) {
  const starts = [0]
  let passed = 0
  let named: Reference | undefined
  let isOpening = true
  let isNegated = false

  for (let index = 0; index < words.length; index++) {
    const word = words[index]!
    const upcoming = references.at(passed)
    const before = index ? words[index - 1]! : undefined
    const isHeld = !before || (word.inPhrase && word.is === before.is) || (named && series.has(named))
    if (!isHeld && startsClause({ words, index, word, before, named, upcoming, isOpening, isNegated })) {
      starts.push(index)
      named = undefined
      isOpening = true
      isNegated = false
    }
    if (upcoming?.start === index) {
      named = upcoming
      isOpening = false
      passed++
      index = upcoming.end - 1
    } else {
      isOpening &&= !!isOpener(word)
      isNegated ||= !!word.is.negation || (!!word.is.no && upcoming?.start === index + 1)
    }
  }
  return starts
}
