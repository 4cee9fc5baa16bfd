import { unfoldOffset } from '../text/fold'
import { cut } from './parse/span'
import type { Clause, Reply } from './parse/types'

/** Courtesy, pauses and bare refusals ask for nothing. */
export const asksForSomething = ({ strays, stance, matches }: Clause) =>
  stance === 'question' || stance === 'action' || (strays > 0 && (stance === 'choice' || !matches.length))

/** The clauses that pass `isRest`, exactly as they were typed. */
export function restOf({ text, clauses }: Reply, isRest: (clause: Clause) => unknown): { rest?: string } {
  if (!clauses.some(isRest)) return {}
  const rest = cut(clauses, (clause, index) => !isRest(clause) || !isRest(clauses[index - 1]!))
    .filter((run) => isRest(run[0]!))
    .map((run) => {
      const { words } = run[0]!
      const { next } = run.at(-1)!
      const first = words.find(({ is }) => !is.and && !is.but && !is.then) ?? words[0]!
      // An opening quote or bracket belongs to the clause that it opens.
      const start = first.at - /[^\s.,;:!?、。]*$/.exec(first.gap.slice(-3))![0].length
      return text
        .slice(unfoldOffset(text, start), next && unfoldOffset(text, next.at))
        .trim()
        .replace(/[,;、]$/, '')
    })
    .join(' ')
  return rest ? { rest } : {}
}
