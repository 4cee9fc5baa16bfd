import { isLetter, isUnknown, tagsAt, type Word } from '../words/word'
import { runOn } from './grammar'
import type { Mention } from './mention'

const hasContent = (words: readonly Word[]) => words.some(({ content }) => content)

/** The "3" of "Workspace 3", where the option is "Workspace". */
const hasOtherBadge = ({ noun, tail }: Mention) => noun && (isLetter(noun) || noun.is.numbers) && !tail[1]?.content

/** "sign in" for "Sign up", or "run it on Monday" for "Run it on Friday". */
function goesOnDifferently({ tail: [first, ...others], reference }: Mention) {
  const [meant] = reference.likeness!.after
  return meant && first?.is.preposition && (others.length === 0 || (first.key === meant.key && hasContent(others)))
}

/** "Dana Smith" is not "Dana Lee". */
export function isAltered(it: Mention) {
  const { reference, adjective, noun, reply, via, clause } = it
  const { likeness, start, end } = reference
  if (!likeness) return false
  if (hasOtherBadge(it)) return true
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

/** "mark it as urgent" is not Mark, "you jest" is not Jest, and "keep it in the browser" is not "Keep it on disk". */
export function isUsedAsVerb({ reference, reply, link, tail }: Mention) {
  const { likeness, strength, end } = reference
  if (likeness?.named !== 1) return false
  const next = tagsAt(reply.words, end)
  const hasSubject = link.at(-1)?.is.speaker && !link.at(-1)!.inPhrase
  const hasObject = next.pronoun || next.article || (strength === 'slight' && !likeness.before.length)
  return hasSubject || (hasObject && !likeness.isWhole && tail.some(isUnknown))
}

/** A sublabel's words are often only repeated: "32 days, that's slow". */
export function isOnlyDescribed({ reference, reply, clause, governor, via }: Mention) {
  if (reference.form === 'amount') return !governor && !clause.has.one && !clause.has.polite && reply.unexplained > 0
  if (reference.likeness?.named !== 0) return false
  const isPointedAt =
    clause.has.one || clause.has.polite || clause.has.askedNoun || (governor && !reply.has.negation && !via.plural)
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
  const countsOptions = hasArticle && (reply.words[reference.start]!.is.ordinals || reference.form === 'extreme')
  const isPlaced =
    via.preposition && !via.one && !governor && (!via.article || /\d/.test(reply.words[reference.start]!.text))
  const isOfSomething = tail.some(isUnknown) && !reply.has.one && (noun || (!governor && !hasArticle))
  return (noun && !countsOptions) || isPlaced || (isOfSomething && tail.filter(isUnknown).length > (noun ? 1 : 0))
}

/** "book 2", "for 2". In a long list, "I need 2" as well. */
export function mayBeQuantity({ reference, via, verb, reply }: Mention) {
  if (reference.form !== 'number' || via.item || via.numberSign || via.one) return false
  const mayTakeCount = verb.takeUp || verb.askedVerb || verb.place || (verb.wants && reply.list.labels.length > 3)
  return mayTakeCount || (via.preposition && !verb.choose)
}
