import type { Reply } from '../../interpret/parse/types'
import type { Reading } from '../../interpret/types'
import type { Settings, State } from '../state'
import { otherOne } from './asking'
import type { Turn } from './types'

const WINDOW_MS = 60_000

/** After a pick the list lives for one more reply, but only one that is wholly about it. */
export function afterPick(state: State, reply: Reply, reading: Reading, { time }: Settings): Turn | undefined {
  const { selectedIds, memory, question } = state
  const { has, strays, matches, words } = reply
  if (time - memory.pickedAt > WINDOW_MS || strays || question!.multiple) return
  const { kind, rule } = reading
  const verdict = (rule === 'other-one' && otherOne(reply, selectedIds)) || reading

  if (verdict.kind === 'select' || verdict.kind === 'confirm') {
    // A bare number may well answer whatever the assistant said next, and a loose name may be a new request.
    const isNumber = words.every((word) => word.is.numbers || word.is.polite)
    const isExact = rule === 'exact-label' || !matches.some(({ evidence }) => evidence === 'subset')
    const corrects = has.correction || has.no || has.negation
    const isNew = !selectedIds.includes(verdict.optionId)
    return isNew && !isNumber && !verdict.rest && (isExact || corrects) ? { verdict } : undefined
  }
  const refusesPick = kind === 'reject' && reading.optionIds?.includes(selectedIds[0]!)
  if (refusesPick || rule === 'other-one' || (rule === 'not-that' && (has.pronoun || has.one))) {
    return { verdict: { kind: 'reject', rule, optionIds: [...selectedIds] } }
  }
}
