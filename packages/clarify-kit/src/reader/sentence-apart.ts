import type { Clause } from './clauses/types'
import type { Judged } from './finding'
import { isRequest } from './kinds/new-topic'
import type { List } from './list/types'
import { startsWithDigit } from './text/token'
import { followsPause, tagsAt } from './words/word'

/** The locale knows enough of its grammar to take it for a reason or a request. */
export function isSentence(clause: Clause) {
  const { reason, and, speaker, auxiliary, state, pronoun, preposition } = clause.has
  return reason || and || speaker || auxiliary || state || pronoun || preposition || isRequest(clause)
}

/** It could narrow the choice, put it off, question it or take it back. */
function mayQualify({ has, stance, words }: Clause) {
  const hasAmount = words.some(({ text }) => startsWithDigit(text))
  const narrows = has.but || has.only || has.except || has.condition || has.relative || has.askedVerb || hasAmount
  const wavers = has.later || has.stop || has.correction || has.hedge || has.modal || has.hearsay
  return narrows || wavers || has.wh || has.indirect || stance === 'question'
}

/** "on staging", "tomorrow", "make a backup" and "don't touch prod" are terms. "and copy in Ann" comes after the act. */
function setsTerms(clause: Clause, { stakes, lexicon }: List) {
  const { and, negation, everyday, preposition } = tagsAt(clause.words, 0)
  // Among things to choose from, a negation is mostly of the others.
  const refuses = (and ? clause.has.negation : negation) && stakes.roles.some(Boolean)
  return refuses || everyday || (lexicon.knowsGrammar && !and && (preposition || isRequest(clause)))
}

/** A reason or a further request: "yes, and copy in Ann", "Amex, since the Visa has expired". */
export function isSentenceApart(clause: Clause, { clauses, list }: Judged) {
  const [first] = (clauses[clause.index || 1] ?? clause).words
  const { reason, and, concludes, subject } = first!.is
  const isSetOff = followsPause(first!) || reason || and || concludes || subject || !list.lexicon.knowsGrammar
  return isSetOff && clause.words.length > 2 && isSentence(clause) && !mayQualify(clause) && !setsTerms(clause, list)
}
