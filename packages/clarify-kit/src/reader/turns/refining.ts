import type { Understanding } from '../understand'
import type { Settings, State } from '../../session/state'
import { detail } from './asking'
import type { Turn } from '../../session/turn'

/** After a list was rejected, a reply is the detail that was asked for, unless it is clearly something else. */
export function whileRefining(
  state: State,
  text: string,
  reply: Understanding,
  { onMore }: Settings,
): Turn | undefined {
  const { kind, rule, rest } = reply.reading
  if (state.question!.allowOther) {
    const isOwn = !reply.isExact && kind !== 'exit' && kind !== 'confirm-exit' && kind !== 'hesitate'
    return isOwn ? { verdict: { kind: 'other', rule: 'own-answer' } } : undefined
  }
  const rejectsAgain = kind === 'reject-list' && !rest
  if (rejectsAgain && !reply.declines && onMore) return { verdict: { kind: 'more', rule: 'more' } }
  if (reply.cause === 'bare-no' || kind === 'confirm-exit' || (rejectsAgain && reply.cause !== 'more')) {
    return { verdict: { kind: 'exit', rule } }
  }
  if (reply.isClear || reply.asks || kind === 'exit' || kind === 'hesitate' || kind === 'reject-list') return
  return { verdict: detail(state, text) }
}
