import { denying } from '../../session/approvals'
import type { Turn } from '../../session/turn'
import type { Understanding } from '../understand'

const LEAVING = ['exit', 'confirm-exit', 'reject-list', 'detail', 'more', 'new-topic', 'give-up']

/** A reply to an approval. Whatever would refuse or leave another list denies it, and no model has a say. */
export function deciding(turn: Turn, text: string, reply: Understanding): Turn {
  const { verdict } = turn
  const { kind, rule } = verdict
  if (turn.corrects) return turn
  if (kind === 'answer') return { verdict: { kind: 'question', rule } }
  const denies =
    LEAVING.includes(kind) ||
    (kind === 'confirm' && verdict.optionId === 'deny') ||
    (kind === 'reject' && verdict.optionIds?.every((id) => id === 'allow') !== false) ||
    (kind === 'unclear' && reply.saysMore && (reply.corrects || reply.ticks.replaces))
  // A reason is no part of a pick's `rest`, but the agent should hear it.
  const isDenied = kind === 'select' && verdict.optionId === 'deny' && !verdict.rest
  if (!denies && !isDenied) return { ...turn, consult: undefined }
  return denying(rule, reply.saysMore || reply.asks || verdict.rest || kind === 'new-topic' ? text : undefined)
}
