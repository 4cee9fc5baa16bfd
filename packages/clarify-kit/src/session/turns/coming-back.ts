import { read } from '../../interpret/interpret'
import { settlementOf, type Settings, type State } from '../state'
import { replyTo } from './reply-to'
import type { Turn } from './types'

/** "back to the options" reopens the list that was left, and may pick from it in the same breath. */
export function comingBack(state: State, text: string, settings: Settings): Turn | undefined {
  const { left } = state.memory
  const reply = left && settlementOf(state, left) && replyTo(left, text, settings)
  if (
    !reply ||
    !reply.clauses.some(({ has, strays, stance }) => has.back && has.list && !strays && stance === 'choice')
  )
    return
  const reading = read(reply)
  if (reply.matches.length && reading.kind !== 'question' && reading.kind !== 'new-topic')
    return { opens: left, verdict: reading }
  if (!reply.strays) return { opens: left, verdict: { kind: 'ask', rule: 'come-back' } }
}
