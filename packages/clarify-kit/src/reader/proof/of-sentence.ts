import type { Clause } from '../clauses/types'
import { isValue } from '../references/among'
import { followsPause, isOpener, isUnknown, tagsAt, type Word } from '../words/word'
import { endOfApproval, isPast, isReferenceNumber, runOn } from './grammar'
import type { Mention } from './mention'

/** A word before the verb that shows that the sentence is not simply the person's own choice. */
export const isThirdParty = ({ content, is }: Word) =>
  (content && !is.everyday && !is.takeUp && !is.place) || is.hearsay || is.reason

/** "my parents prefer cedar". But the past of "the one I held yesterday" only says which is meant. */
export function isOthersChoice(it: Mention) {
  const onlyDescribes = it.verb.hearsay ? isReferenceNumber(it) : isValue(it.reference) && !it.verb.choose
  return (
    !onlyDescribes &&
    !it.clause.has.concludes &&
    it.lead.some((word) => isPast(word, it.reply.list) || isThirdParty(word))
  )
}

/** "maple no cedar" may refuse either one. "no no cedar" and "no wait cedar" put something right. */
export function followsBareNo(it: Mention) {
  const { words, has } = it.reply
  const { start } = it.reference
  if (runOn(it)?.words[0]!.is.no && it.following!.unexplained.length) return true
  const corrects = has.correction || tagsAt(words, start - 2).no
  return tagsAt(words, start - 1).no && !followsPause(words[start]!) && !corrects
}

/** "never mind cedar" drops it, unless a comma was lost. */
export const followsBareExit = ({ reply, clause, governor }: Mention) =>
  !governor && tagsAt(reply.words, clause.start - 1).exit && !followsPause(clause.words[0]!)

/** "cedar, yikes". "lol, option 2" is only cheerful. */
export function mayBeScorn({ reply, verb, via, reference }: Mention) {
  const isPlainChoice = verb.choose || via.item || (reference.form !== 'name' && reply.unexplained === 0)
  return reply.has.scorn && !isPlainChoice
}

/** "cedar, wait", "cedar oops". A closing "cedar, actually" or "cedar, sorry" takes nothing back. */
export function hasSecondThoughts({ following, clause, reply, reference }: Mention) {
  const isRetraction = ({ has, unexplained, start }: Clause) =>
    (has.retracts && !has.and && !has.auxiliary && (unexplained.length < 2 || reply.words[start]!.is.retracts)) ||
    reply.words[start]!.is.retracts
  const after = reply.words.slice(reference.end, clause.end)
  if (after.some(({ is }) => is.retracts) || reply.clauses.slice(clause.index + 1).some(isRetraction)) return true
  if (reference.options.every((option) => reply.list.stakes.declining.has(option))) return false
  if (!following?.has.correction || following.has.polite || following.has.and) return false
  return following.unexplained.length > 0 || following !== reply.clauses.at(-1) || following.has.yes
}

/** "if we take cedar", "cedar unless it is taken", "if it is free, cedar". The "if" of "cedar, and stop if…" is not its. */
export function isConditional({ clause, reply: { clauses } }: Mention) {
  const says = ({ words }: Clause) => !words.every((word) => isOpener(word) || word.is.filler)
  const previous = clauses.slice(0, clause.index).findLast(says)
  const next = clauses.slice(clause.index + 1).find(says)
  const startsSentence = ({ words }: Clause) => /[.!?\n。]/.test(words[0]!.gap)
  const isLong = next && (next !== clauses.at(-1) || next.unexplained.length > 4)
  const hasOwnOutcome = isLong && (startsSentence(next) || clauses[next.index - 1]!.has.and)
  return (
    clause.has.condition ||
    (previous?.has.condition && !startsSentence(clause)) ||
    (next?.has.condition && !hasOwnOutcome)
  )
}

/** "first, let me ask…". */
export function opensSpeech({ reference, clause, following, reply }: Mention) {
  const isBareFirst =
    reference.form === 'position' && (clause.words.at(-1)!.number ?? 1) === 1 && clause.free.every(isOpener)
  if (!isBareFirst || !following) return false
  return reply.unexplained > 0 || following.stance === 'question'
}

/** "cedar is fine as it is", "cedar has been great", "cedar I already tried", "Friday I'm away", "cedar is fine by the way". */
export function saysHowThingsStand(it: Mention) {
  const { tail, verb, reference } = it
  if (reference.form === 'yes-or-no' || it.following?.has.reason) return false
  const next = runOn(it)
  const isAsItIs = tail.some(({ is }, index) => is.preposition && tagsAt(tail, index + 1).suits)
  const isItsObject =
    !verb.choose && next?.has.speaker && (next.has.past || next.has.negation || (next.has.state && isValue(reference)))
  const isByTheWay =
    it.clause.has.shift || (next?.has.shift && !next.unexplained.length && next === it.reply.clauses.at(-1))
  const hasBeen = !verb.choose && tagsAt(tail, 0).state && endOfApproval(it) > 0
  return isAsItIs || isItsObject || hasBeen || (isByTheWay && !verb.choose)
}

/** A name late in a reply about other things, with nothing to mark it as the answer. */
export function isInPassing({ clause, reply, reference, governor, following }: Mention) {
  const earlier = reply.clauses.slice(Math.max(0, clause.index - 3), clause.index)
  const isTagged =
    clause.has.and &&
    !governor &&
    !followsPause(clause.words[0]!) &&
    earlier.length > 0 &&
    !earlier.at(-1)!.references.length
  if (isTagged) return true
  if (!earlier.some(({ unexplained }) => unexplained.length > 0)) return false
  if (reference.strength === 'slight' && !clause.has.polite && !clause.has.concludes) return true
  const { one, item, then, polite, praise, yes } = clause.has
  const isMarked =
    governor ||
    reply.clauses[clause.index + 1]?.words.every(({ is }) => is.polite) ||
    one ||
    item ||
    then ||
    polite ||
    praise ||
    yes
  const repeatsLabel = reference.likeness && reference.likeness.named > 1 && !reference.likeness.before.length
  // "delete maple, cedar" goes on listing.
  const { gap } = clause.words[0]!
  const goesOnListing =
    gap.includes(':') || (earlier.at(-1)!.references.at(-1)?.end === clause.start && !/[.!?]/.test(gap))
  const isLastWord = !following && clause.free.length === 0 && !goesOnListing
  return !isMarked && !repeatsLabel && !isLastWord
}

/** "but it's too far" and "no maple" object. "but don't tell Ann" is an instruction. */
export function isObjectedTo({ following }: Mention) {
  if (following?.stance !== 'refusal' || following.has.reason) return false
  const { words, has, references, unexplained } = following
  if (references.some(({ strength }) => strength !== 'slight')) return has.no && unexplained.length === 0
  const first = words.find((word) => !isOpener(word))?.is
  const isOrder = has.no || first?.command || (first?.negation && words.length > 3)
  const isAboutIt = has.pronoun && !has.plural && !has.speaker
  return !isOrder && (has.but || first?.wh || isAboutIt)
}

export function isPutOff(it: Mention) {
  const { clause, following } = it
  if (clause.has.later || clause.has.undecided || runOn(it)?.has.later) return true
  if (!following || following.references.length) return false
  return following.has.undecided || (following.has.later && following.words.length < 4)
}

/** The name is repeated as a question, and what follows does not agree to it. */
export const isEchoed = ({ clause, following, governor }: Mention) =>
  clause.asks && !governor && following && !following.has.yes && !following.has.praise && !following.references.length

/** "cedar or walnut", "1043 and 1099". */
export function isListedWithUnknown({ following, tail }: Mention) {
  if (!following || tail.length) return false
  const { words, unexplained } = following
  const isBareWord = words.length === 2 && unexplained.length === 1
  return words[0]!.is.or || (words[0]!.is.and && isBareWord)
}

/** "works badly", "works only sometimes". An order may follow without a comma: "works book it". */
export function isPraiseQualified(it: Mention) {
  const end = endOfApproval(it)
  const next = it.tail.at(end)
  if (!next || !tagsAt(it.tail, end - 1).suits) return false
  return next.is.only || (isUnknown(next) && !next.is.takeUp)
}

/** "cedar, for example, is cold": the name's verb comes after an aside. */
export function hasVerbAfterAside(it: Mention) {
  const verb = it.reply.clauses.at(it.clause.index + 2)?.words[0]
  return !it.governor && verb && (isPast(verb, it.reply.list) || (verb.is.auxiliary && !verb.is.negation))
}
