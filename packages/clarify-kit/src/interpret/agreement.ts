import type { Clause, Reply } from './parse/types'
import { asksForSomething, restOf } from './rest'

/** "correct my address" and "proceed to checkout" use a word of assent as a verb, and "are you sure" asks. */
const isRequest = ({ words: [first, next], strays }: Clause) =>
  first!.is.auxiliary || (strays > 0 && (next?.is.possessive || next?.is.preposition))

/** "yes" means yes in any statement. "ok", "right" and "great" mean it only in one that says little else. */
const saysYes = ({ words, has }: Clause) => !has.everyday && words.some(({ is }) => is.yes && !is.polite && !is.praise)

function approves({ has, strays, stance }: Clause) {
  if (stance !== 'choice' || has.hedge) return false
  if (strays) return has.praise && strays < 2 && !(has.choose || has.command || has.everyday || has.numbers)
  return has.praise || has.yes || (has.pronoun && (has.choose || has.one))
}

/** Whether a reply says yes to what was just put to the person, and what else it asks for. */
export function agreement(reply: Reply): { rest?: string } | undefined {
  const { clauses, words, has, strays } = reply
  const objects = has.no || has.negation || has.except || has.none || has.but || has.other || has.exit
  // "hmm, yes" agrees. "ok, wait" and "I don't know exactly" do not.
  const wavers = words.some(({ is, inPhrase }, index) => is.pause && (inPhrase || index > 0))
  if (objects || wavers || ((has.correction || has.hedge) && strays)) return

  const agreeing = clauses.filter((it) => !it.asks && !isRequest(it) && (saysYes(it) || approves(it)))
  const [yes] = agreeing
  if (!yes) return
  const rest = restOf(
    reply,
    (it) =>
      asksForSomething(it) &&
      (it !== yes || (it.has.command && !it.has.choose) || it.has.open || it.has.action || it.has.wh),
  )
  // "ok, show my invoices" has moved on.
  const isFirm =
    agreeing.some((it) => saysYes(it) || it.has.praise) && clauses.slice(0, yes.index).every((it) => !it.strays)
  if (isFirm || !rest.rest) return rest
}
