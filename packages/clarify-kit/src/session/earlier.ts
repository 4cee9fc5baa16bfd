import { remember, withSettlement, type EarlierPick, type Settings, type State } from './state'
import type { AskedQuestion } from './types'

// The lists that are over, but within reach: a pick that can be corrected, and a list that was left.

/** A list stays clickable where the host has not yet acted, or where the kit has said "pick it below". */
const takesClicks = ({ question, soft }: EarlierPick) =>
  !question.final && !question.multiple && (question.provisional || soft)

export const withPicks = (state: State, picks: readonly EarlierPick[]): State => ({
  ...remember(state, { picks }),
  correctableIds: picks.filter(takesClicks).map(({ question }) => question.id),
})

/** The state with a new latest pick. Of those before it, only the provisional ones stay within reach. */
export function withPick(
  state: State,
  question: AskedQuestion,
  selectedIds: readonly string[],
  soft: boolean,
  { time }: Settings,
): State {
  const kept = state.memory.picks.filter((it) => it.question.provisional && it.question.id !== question.id)
  const settled = withSettlement(state.settled, question.id, selectedIds)
  return withPicks(remember({ ...state, settled }, { pickedAt: time }), [...kept, { question, soft }])
}

/** Ends the clicks that some lists still take, or all that the session knows of them. It is `state` if nothing is. */
export function withoutLists(state: State, ids: readonly string[], what: 'clicks' | 'all'): State {
  const { memory, leftQuestion } = state
  const isAmong = (list: { id: string } | null) => !!list && ids.includes(list.id)
  const picks = memory.picks.filter(
    ({ question }) => !isAmong(question) || (what === 'clicks' && !question.provisional),
  )
  const settled = what === 'all' ? state.settled.filter((list) => !isAmong(list)) : state.settled
  const left = what === 'all' && isAmong(memory.left) ? null : memory.left
  const isSame = picks.length === memory.picks.length && settled.length === state.settled.length && left === memory.left
  if (isSame && !isAmong(leftQuestion)) return state
  const changed = { ...state, settled, leftQuestion: isAmong(leftQuestion) ? null : leftQuestion }
  return withPicks(remember(changed, { left }), picks)
}
