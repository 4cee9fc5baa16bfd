import { close, open } from './lifecycle'
import { showStep } from './review'
import { isSameForm } from './series'
import { isOpen, remember, withSettlement, type Series, type Settings, type State, type Waiting } from './state'

// The lists that wait their turn. An approval goes ahead of any other list, and nothing takes its place. A form goes last.

/** The open list and those that wait. */
export function pendingIn(state: State): readonly Waiting[] {
  const { queue, series } = state.memory
  return isOpen(state) ? [{ question: state.question!, series }, ...queue] : queue
}

export const findPending = (state: State, id: string) =>
  pendingIn(state).find(({ question }) => question.id === id)?.question

/** The forms that are under way, or set aside. */
export const formsIn = (state: State) => pendingIn(state).flatMap(({ series }) => series ?? [])

export const holdsSeries = (state: State, series: Series) => formsIn(state).some((it) => isSameForm(it, series))

const rankOf = ({ question, series }: Waiting) => (question.approval ? 0 : series ? 2 : 1)

export function enqueue(state: State, added: Waiting): State {
  const all = [...state.memory.queue.filter(({ question }) => question.id !== added.question.id), added]
  return remember(state, { queue: all.sort((a, b) => rankOf(a) - rankOf(b)) })
}

export const show = (state: State, { question, series }: Waiting, settings: Settings) =>
  series ? showStep(state, series, question.id, settings) : open(state, question, settings)

/** The state with the open list first among those of its kind that wait. */
export const setAside = (state: State) =>
  state.memory.queue.reduce(
    enqueue,
    remember({ ...state, question: null }, { queue: [pendingIn(state)[0]!], series: null }),
  )

/** The state with the next list open, if its turn has come. The list that it displaces is the first to come back. */
export function withNext(state: State, settings: Settings): State | undefined {
  const [next, ...rest] = state.memory.queue
  if (!next) return
  if (!isOpen(state)) return show(remember(state, { queue: rest }), next, settings)
  if (state.question!.approval || !next.question.approval) return
  return show(setAside(remember(state, { queue: rest })), next, settings)
}

/** Ends the lists that pass a test, open or waiting, with nothing picked. A form ends with any of its questions. */
export function withoutPending(state: State, ends: (question: Waiting['question']) => boolean): State {
  const { queue, left, series } = state.memory
  const isEnded = ({ question, series }: Waiting) => ends(question) || series?.questions.some(ends)
  const ended = queue.filter(isEnded)
  const endsLive = state.question && isEnded({ question: state.question, series })
  if (!endsLive && !ended.length) return state
  const settled = ended.reduce((all, { question }) => withSettlement(all, question.id, []), state.settled)
  const rest = remember({ ...state, settled }, { queue: queue.filter((it) => !ended.includes(it)) })
  return endsLive ? close(rest, left) : rest
}
