import { settlementOf, type Settings, type State } from '../../session/state'
import { readAgainst } from './lists'
import type { Turn } from '../../session/turn'

/** "back to the options" reopens the list that was left, and may pick from it in the same breath. */
export function comingBack(state: State, text: string, settings: Settings): Turn | undefined {
  const { left } = state.memory
  if (!left || !settlementOf(state, left)) return
  const { comesBack, named, reading, saysMore, cause } = readAgainst(left, text, settings)
  if (!comesBack) return
  const isElsewhere = reading.kind === 'question' || reading.kind === 'new-topic'
  if (named.length && !isElsewhere) return { opens: left, verdict: reading, cause }
  if (!saysMore) return { opens: left, verdict: { kind: 'ask', rule: 'come-back' } }
}
