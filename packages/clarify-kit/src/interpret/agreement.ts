import type { Clause, Reply } from './parse/types'
import { asksForSomething, restOf } from './rest'

/** "yes" means yes in any sentence. "ok", "right" and "great" mean it only in one that says little else. */
const saysYes = ({ words, asks }: Clause) => !asks && words.some(({ is }) => is.yes && !is.polite && !is.praise)

const approves = ({ has, strays, stance }: Clause) =>
  stance === 'choice' &&
  (has.praise
    ? (strays < 2 && !has.choose && !has.command && !has.everyday && !has.numbers) || !strays
    : !strays && (has.yes || (has.pronoun && (has.choose || has.one))))

/** Whether a reply says yes to what was just put to the person, and what else it asks for. */
export function agreement(reply: Reply): { rest?: string } | undefined {
  const { clauses, has } = reply
  if (
    has.no ||
    has.negation ||
    has.except ||
    has.none ||
    has.but ||
    has.other ||
    ((has.correction || has.hedge) && reply.strays) ||
    has.exit
  )
    return
  // "hmm, yes" agrees. "I don't know exactly" does not.
  if (reply.words.some(({ is, inPhrase }) => is.pause && inPhrase)) return
  const yes = clauses.find((clause) => (saysYes(clause) && !clause.has.everyday) || (approves(clause) && !has.hedge))
  const leads =
    yes?.words.some(({ is }) => is.yes || is.praise) && clauses.slice(0, clauses.indexOf(yes)).every((it) => !it.strays)
  const rest = restOf(
    reply,
    (clause) => asksForSomething(clause) && (clause !== yes || clause.has.command || clause.has.action),
  )
  // "ok, show my invoices" has moved on.
  const isFirm = clauses.some((clause) => saysYes(clause) || (approves(clause) && clause.has.praise))
  if (yes && (!rest.rest || (leads && isFirm))) return rest
}
