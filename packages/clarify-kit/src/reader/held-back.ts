import { idsOf } from './choose'
import type { Clause } from './clauses/types'
import type { Finding, Judged } from './finding'
import type { Reading } from '../question/types'
import { isOpener } from './words/word'

const REFUSALS: readonly Reading['kind'][] = ['reject', 'reject-list', 'exit', 'confirm-exit']

/** Wider than a clause's stance: these only cost a "Did you mean…?", and a model may be wrong about anything. */
function mayAsk({ stance, asks, words }: Clause) {
  const [lead, next] = words.filter((word) => !isOpener(word))
  const isInverted = lead?.is.auxiliary && !lead.is.choose && (next?.is.subject || next?.is.pronoun)
  return stance === 'question' || asks || !!isInverted || !!lead?.is.condition
}

const mayRefuse = ({ stance, has }: Clause) => stance === 'refusal' || !!has.no || !!has.negation

/** "Swap it out. I don't want a downgrade": it follows the choice, and points at no option. */
const givesReason = ({ index, references, has }: Clause) => index > 0 && !references.length && !has.pronoun && !has.one

/** The options that a mention refuses, asks about or does something else to. */
function namedButNotChosen({ judgements }: Judged) {
  const held = judgements.filter(({ use, mention }) => {
    const isOtherAction = use === 'talked-about' && (mention.verb.action || mention.verb.stop)
    return mention.reference.strength !== 'slight' && (use === 'refused' || use === 'asked-about' || isOtherAction)
  })
  return [...new Set(held.flatMap(({ mention }) => mention.reference.options))]
}

/** The ids of the options that no model may select on this reply. */
export function heldBack(reply: Judged, { reading }: Finding): readonly string[] {
  const { clauses, list } = reply
  const all = list.question.options.map(({ id }) => id)
  if (REFUSALS.includes(reading.kind) || clauses.some(mayAsk)) return all
  // "Can I have…" chooses, but "can I pay early…" asks, and only words that the rules do not know tell which.
  if (reply.has.request && (reply.unexplained > 1 || reading.kind === 'new-topic' || reading.kind === 'remark'))
    return all

  const named = idsOf(list, [...namedButNotChosen(reply), ...list.stakes.acts])
  const refusals = clauses.filter(mayRefuse)
  if (!refusals.length) return named
  // A refusal may be of any option, since it can describe one in other words: "not the dear one".
  const isGuessUntouched = reading.kind === 'confirm' && refusals.every(givesReason)
  return isGuessUntouched ? all.filter((id) => id !== reading.optionId || named.includes(id)) : all
}
