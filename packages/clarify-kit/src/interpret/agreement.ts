import type { Clause, Reply } from './parse/types'
import { asksForSomething, restOf } from './rest'

/** "yes" can lead a sentence and still mean yes. "ok" and "great" mean it only by themselves. */
function agrees({ words, has, strays, stance }: Clause) {
  const isOutright = words.some(({ is }, index) => is.yes && !is.polite && !is.praise && (!index || !strays))
  const isApproval = has.yes || has.praise || (has.pronoun && (has.choose || has.one)) || (has.polite && has.choose)
  return (isOutright && words[0]!.is.yes) || (stance === 'choice' && !strays && isApproval && !has.hedge)
}

/** Whether a reply says yes to what was just put to the person, and what else it asks for. */
export function agreement(reply: Reply): { rest?: string } | undefined {
  const { clauses, has } = reply
  const objects = has.no || has.negation || has.except || has.none || has.but || has.other || has.correction
  const yes = clauses.find(agrees)
  if (!yes || objects || has.exit) return
  const rest = restOf(reply, asksForSomething)
  // "ok, show my invoices" has moved on.
  const isFirm = clauses.some(
    (clause) => agrees(clause) && clause.words.some(({ is }) => (is.yes || is.praise) && !is.polite),
  )
  if (!rest.rest || (isFirm && !clauses.slice(0, clauses.indexOf(yes)).some(asksForSomething))) return rest
}
