import type { Understanding } from '../understand'
import { settlementOf, type Settings, type State } from '../../session/state'
import { readAgainst, readBare } from './lists'
import { otherOne } from './other-one'
import type { Turn } from '../../session/turn'

const WINDOW_MS = 60_000

const isJustAfterPick = ({ memory }: State, { time }: Settings) => time - memory.pickedAt <= WINDOW_MS

/** After a pick the list lives for one more reply, but only one that is wholly about it. */
export function afterPick(state: State, text: string, reply: Understanding, settings: Settings): Turn | undefined {
  const { selectedIds, question } = state
  const { cause, reading, evidence, corrects } = reply
  if (!isJustAfterPick(state, settings) || reply.saysMore || question!.multiple || question!.final) return
  // A yes or a no may answer whatever the host has said since, even where it is also a label.
  const bare = readBare(text, settings)
  if (bare.isBareYes && !corrects) return
  if (cause === 'bare-no' || bare.cause === 'bare-no' || reading.kind === 'hesitate')
    return { verdict: { kind: 'pass', rule: 'nothing-open' }, cause: 'wavers' }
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

/** A "no" or a "hmm" closes the list, but what follows it may still say plainly that the pick was wrong. */
export function correctingLapsedPick(state: State, text: string, settings: Settings): Turn | undefined {
  const last = state.memory.picks.at(-1)?.question ?? null
  const selectedIds = settlementOf(state, last)?.selectedIds
  if (!last || !selectedIds) return
  const reply = readAgainst(last, text, settings)
  const turn = afterPick({ ...state, question: last, selectedIds }, text, reply, settings)
  if (turn?.cause === 'wavers') return turn
  return turn && (reply.cause === 'other-one' || reply.corrects) ? { ...turn, opens: last } : undefined
}
