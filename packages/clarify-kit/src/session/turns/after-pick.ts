import type { Understanding } from '../../interpret'
import type { Settings, State } from '../state'
import { otherOne } from './asking'
import type { Turn } from './types'

const WINDOW_MS = 60_000

/** After a pick the list lives for one more reply, but only one that is wholly about it. */
export function afterPick(state: State, reply: Understanding, settings: Settings): Turn | undefined {
  const { selectedIds, memory, question } = state
  const { cause, reading, evidence, corrects } = reply
  if (settings.time - memory.pickedAt > WINDOW_MS || reply.saysMore || question!.multiple) return
  const other = cause === 'other-one' ? otherOne(question!, selectedIds, settings) : undefined
  const verdict = other ?? reading

  if (verdict.kind === 'select' || verdict.kind === 'confirm') {
    // A bare number may well answer whatever the assistant said next, and a loose name may be a new request.
    const isPlain = !!other || corrects || (evidence !== 'subset' && evidence !== 'loose' && !reading.doubts)
    const isNew = !selectedIds.includes(verdict.optionId)
    return isNew && isPlain && !reply.isNumber && !verdict.rest ? { verdict } : undefined
  }
  const refusesPick = reading.kind === 'reject' && reading.optionIds?.includes(selectedIds[0]!)
  if (refusesPick || cause === 'other-one' || (cause === 'not-that' && reply.points)) {
    return { verdict: { kind: 'reject', rule: reading.rule, optionIds: [...selectedIds] }, cause }
  }
}
