import { isExplicit } from '../../interpret/choices'
import type { Reply } from '../../interpret/parse/types'
import type { Reading } from '../../interpret/types'
import type { Settings, State } from '../state'
import { detail } from './asking'
import type { Turn } from './types'

/** After a list was rejected, a reply is the detail that was asked for, unless it is clearly something else. */
export function whileRefining(state: State, reply: Reply, reading: Reading, { onMore }: Settings): Turn | undefined {
  const { kind, rule, rest } = reading
  const wantsMore = kind === 'reject-list' && !rest && !reply.has.negation
  if (wantsMore && onMore) return { verdict: { kind: 'more', rule: 'more' } }
  if (rule === 'bare-no' || kind === 'confirm-exit' || (kind === 'reject-list' && !rest && rule !== 'more')) {
    return { verdict: { kind: 'exit', rule } }
  }
  const isClearPick =
    kind.startsWith('select') &&
    (rule === 'exact-label' || reply.matches.some((it) => isExplicit(it) && it.evidence !== 'loose'))
  const isQuestion = reply.clauses[0]?.stance === 'question'
  if (isClearPick || isQuestion || kind === 'exit' || kind === 'hesitate' || kind === 'reject-list') return
  return { verdict: detail(state, reply.text) }
}
