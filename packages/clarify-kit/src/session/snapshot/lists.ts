import type { Series, State } from '../state'
import type { AskedQuestion } from '../types'

/**
 * The state with each of its lists exchanged. Format 3 saves a list once, in `lists`, and elsewhere only its place.
 * It also runs on what has not been checked yet, so any field may be missing.
 */
export function mapLists(state: State, exchange: (list: AskedQuestion) => unknown): State {
  const each = <T>(items: readonly T[], change: (item: T) => unknown) =>
    Array.isArray(items) ? items.map(change) : items
  const list = (given: AskedQuestion | null | undefined) =>
    given === null || given === undefined ? given : exchange(given)
  const holder = (it: { question?: AskedQuestion }) =>
    it?.question === undefined ? it : { ...it, question: list(it.question) }
  const inSeries = (it: Series | null) => it && { ...it, questions: each(it.questions, list) }
  const { last, left, picks, series, queue } = Object(state.memory) as State['memory']
  return {
    ...state,
    question: list(state.question),
    leftQuestion: list(state.leftQuestion),
    amending: state.amending && holder(state.amending),
    transcript: each(state.transcript, holder),
    memory: {
      ...state.memory,
      last: list(last),
      left: list(left),
      picks: each(picks, holder),
      series: inSeries(series),
      queue: each(queue, (it) => ({ ...holder(it), series: inSeries(it?.series) })),
    },
  } as State
}
