import { isLetter, isUnknown, tagsAt, type Word } from '../words/word'
import { isReferenceNumber, runOn } from './grammar'
import type { Mention } from './mention'

const hasContent = (words: readonly Word[]) => words.some(({ content }) => content)

/** The "3" of "Workspace 3", where the option is "Workspace". */
const hasOtherBadge = ({ noun }: Mention) => noun && (isLetter(noun) || noun.is.numbers)

/** "sign in" for "Sign up", or "run it on Monday" for "Run it on Friday". */
function goesOnDifferently({ tail: [first, ...others], reference }: Mention) {
  const [meant] = reference.likeness!.after
  return meant && first?.is.preposition && (others.length === 0 || (first.key === meant.key && hasContent(others)))
}

/** "cedar-annex" and "pre-cedar" are names of their own. */
function isInCompound({ reference: { start, end }, reply: { words } }: Mention) {
  return (
    (words[start]!.gap === '-' && isUnknown(words[start - 1])) || (words[end]?.gap === '-' && isUnknown(words[end]))
  )
}

/** "room 9" for "Room 12". */
function hasOtherFigure({ reference: { likeness, start, end }, reply }: Mention) {
  return (
    (likeness!.after[0]?.is.numbers && tagsAt(reply.words, end).numbers) ||
    (likeness!.before.at(-1)?.is.numbers && tagsAt(reply.words, start - 1).numbers)
  )
}

/** "Dana Smith" is not "Dana Lee". */
export function isAltered(it: Mention) {
  const { reference, adjective, noun, reply, via, clause } = it
  const { likeness, start, end } = reference
  if (!likeness) return false
  if (hasOtherBadge(it) || isInCompound(it) || hasOtherFigure(it)) return true
  if (likeness.isWhole) return false
  const swapsWord = (adjective && likeness.before.at(-1)?.content) || (noun && likeness.after[0]?.content)
  // "this week" is not "Last week".
  const swapsGrammar =
    reference.strength === 'slight' && likeness.before.length > 0 && via.pronoun && via.article && !clause.has.one
  return swapsWord || swapsGrammar || goesOnDifferently(it) || reply.words.slice(start, end).some(isUnknown)
}

/** "customers in Canada" is not "Lapsed customers", nor "in general I agree" "General", nor "help with taxes" "Help". */
export function isLooseWord(it: Mention) {
  const { reference, governor, link, via, tail } = it
  const { likeness, strength } = reference
  if (likeness?.named !== 1) return false
  const unknown = tail.filter((word) => isUnknown(word) && !word.is.everyday).length
  if (likeness.isWhole && strength !== 'explicit' && unknown) return true
  if (governor) return false
  const isQualified = (tagsAt(tail, 0).from || tagsAt(tail, 0).through) && unknown > (strength === 'explicit' ? 1 : 0)
  const isInPhrase = via.preposition && !via.one && !likeness.isWhole && (runOn(it) || link.length > 3)
  return isQualified || isInPhrase
}

/** "mark it as urgent" is not Mark, "I second that" is no position, and "keep it in the browser" is not "Keep it on disk". */
export function isUsedAsVerb({ reference, reply, governor, link, tail }: Mention) {
  const { likeness, strength, end, form } = reference
  const hasSubject = link.at(-1)?.is.speaker && !link.at(-1)!.inPhrase
  if (likeness?.named !== 1) return form === 'position' && hasSubject
  const next = tagsAt(reply.words, end)
  const hasObject = next.pronoun || next.article || (strength === 'slight' && !likeness.before.length)
  const isOrder = !governor && !link.length && next.pronoun
  return hasSubject || (hasObject && (isOrder || !likeness.isWhole) && tail.some(isUnknown))
}

/** A sublabel's words are often only repeated: "32 days, that's slow". */
export function isOnlyDescribed(it: Mention) {
  const { reference, reply, clause, governor, following } = it
  const isArguedFor = following?.has.reason || clause.has.concludes
  if (isArguedFor && !clause.unexplained.length) return false
  if (reference.form === 'amount') return !clause.has.one && reply.unexplained > 0
  if (reference.likeness?.named !== 0 || isReferenceNumber(it)) return false
  const isPointedAt = clause.has.one || clause.has.askedNoun || (governor && !reply.has.negation)
  return (
    clause.unexplained.some((word) => word !== governor) ||
    clause.references.length > 1 ||
    (!isPointedAt && reply.unexplained > 0)
  )
}

/** "the last train", "my first invoice", "on the 3rd". But "the second invoice" counts the options. */
export function mayCountOtherThings({ reference, via, noun, governor, reply, tail }: Mention) {
  if (reference.form !== 'position' && reference.form !== 'extreme') return false
  const hasArticle = via.article && !via.possessive
  const countsOptions =
    reference.form === 'extreme' ? !via.possessive : hasArticle && reply.words[reference.start]!.is.ordinals
  const isPlaced = via.preposition && !governor && (!via.article || /\d/.test(reply.words[reference.start]!.text))
  const isOfSomething = !reply.has.one && (noun || !governor)
  return (noun && !countsOptions) || isPlaced || (isOfSomething && tail.filter(isUnknown).length > (noun ? 1 : 0))
}

/** "book 2", "for 2", "we are 2", "I need two". In a long list, "I need 2" as well. */
export function mayBeQuantity({ reference, via, verb, governor, reply }: Mention) {
  if (reference.form !== 'number' || via.item || via.numberSign || via.one) return false
  const isSpelt = !/\d/.test(reply.words[reference.start]!.text)
  const mayBeWanted = verb.wants && (isSpelt || reply.list.labels.length > 3)
  const isHeadcount = !governor && via.speaker && via.auxiliary
  return verb.takeUp || verb.askedVerb || verb.place || mayBeWanted || isHeadcount || (via.preposition && !verb.choose)
}

/** "the post office" for "Office". To "Which room?", "get me the cedar bookings" names another kind of thing. */
export function isPartOfOtherThing({ reference, adjective, noun, tail, governor, reply }: Mention) {
  const hasOtherNoun = noun && tail.length > 0 && governor && reply.list.asked.nouns.length > 0
  return reference.likeness && (hasOtherNoun || (adjective && reference.likeness.named === 1))
}
