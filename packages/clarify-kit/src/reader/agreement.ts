import type { Clause } from './clauses/types'
import type { Reply } from './parse'
import { restOf, saysSomething } from './rest'
import { isFirmYes, tagsAt } from './words/word'

/** "correct my address" and "proceed to checkout" use a word of assent as a verb, and "are you sure" asks. */
function isRequest({ words, unexplained }: Clause) {
  const [first, next] = [tagsAt(words, 0), tagsAt(words, 1)]
  return first.auxiliary || (unexplained.length > 0 && (next.possessive || next.preposition))
}

/** "yes" means yes in any statement. "ok", "right" and "great" mean it only in one that says little else. */
const saysYes = ({ free, has }: Clause) => !has.everyday && free.some(isFirmYes)

function approves({ has, unexplained, stance, words }: Clause) {
  if (stance !== 'statement' || has.hedge) return false
  const asksForMore = has.choose || has.command || has.everyday || has.numbers
  if (unexplained.length) return has.praise && unexplained.length === 1 && !asksForMore
  const isBareVerb = has.choose && !has.open && words.every(({ is }) => is.choose || is.polite || is.wish)
  return has.praise || has.yes || isBareVerb || (has.pronoun && (has.choose || has.one || has.askedVerb))
}

/** Whether a reply says yes to what was just put to the person, and what else it asks for. */
export function agreement(reply: Reply): { rest?: string } | undefined {
  const { clauses, words, has, unexplained } = reply
  const objects =
    has.no ||
    has.negation ||
    has.except ||
    has.none ||
    has.but ||
    has.other ||
    has.exit ||
    has.stop ||
    has.later ||
    has.condition
  // "hmm, yes" agrees. "ok, wait" and "I don't know exactly" do not.
  const wavers = has.undecided || words.some(({ is }, index) => (is.pause || is.retracts) && index > 0)
  if (objects || wavers || ((has.correction || has.hedge) && unexplained > 0)) return

  const agreeing = clauses.filter((it) => !it.asks && !isRequest(it) && (saysYes(it) || approves(it)))
  const [yes] = agreeing
  if (!yes) return
  const goesOn = ({ has }: Clause) => (has.command && !has.choose) || has.open || has.action || has.wh
  const others = clauses.filter((it) => !it.references.length || it.unexplained.length > 0)
  const rest = restOf(
    reply,
    others.filter((it) => saysSomething(it) && (it !== yes || goesOn(it))),
  )
  // "ok, show my invoices" has moved on.
  const opensReply = clauses.slice(0, yes.index).every((it) => it.unexplained.length === 0)
  const isFirm = opensReply && agreeing.some((it) => saysYes(it) || it.has.praise)
  if (isFirm || !rest.rest) return rest
}
