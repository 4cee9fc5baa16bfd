import { close, open } from './lifecycle'
import { showQuestion } from './series'
import { isOpen, remember, withSettlement, type Series, type Settings, type State, type Waiting } from './state'

// The lists that wait their turn. An approval goes ahead of any other list, and nothing takes its place.

/** The open list and those that wait. */
export function pendingIn(state: State): readonly Waiting[] {
  const { queue, series } = state.memory
  return isOpen(state) ? [{ question: state.question!, series }, ...queue] : queue
}

export const findPending = (state: State, id: string) =>
  pendingIn(state).find(({ question }) => question.id === id)?.question

/** The series that is under way, or set aside. */
export const seriesIn = (state: State) => pendingIn(state).find(({ series }) => series)?.series

export const holdsSeries = (state: State, questions: Series['questions']) =>
  pendingIn(state).some(({ series }) => series?.questions === questions)

export function enqueue(state: State, added: Waiting): State {
  const all = [...state.memory.queue.filter(({ question }) => question.id !== added.question.id), added]
  return remember(state, { queue: all.sort((a, b) => Number(!a.question.approval) - Number(!b.question.approval)) })
}

export const show = (state: State, { question, series }: Waiting, settings: Settings) =>
  series
    ? showQuestion(
        state,
        series,
        series.questions.findIndex(({ id }) => id === question.id),
        settings,
      )
    : open(state, question, settings)

/** The state with the next list open, if its turn has come. The list that it displaces is the first to come back. */
export function withNext(state: State, settings: Settings): State | undefined {
  const [next, ...rest] = state.memory.queue
  if (!next) return
  if (!isOpen(state)) return show(remember(state, { queue: rest }), next, settings)
  if (state.question!.approval || !next.question.approval) return
  const displaced = remember({ ...state, question: null }, { queue: [pendingIn(state)[0]!] })
  return show(rest.reduce(enqueue, displaced), next, settings)
}

/** Ends the lists that pass a test, open or waiting, with nothing picked. */
export function withoutPending(state: State, ends: (question: Waiting['question']) => boolean): State {
  const { queue, left } = state.memory
  const ended = queue.filter(({ question }) => ends(question))
  const endsLive = state.question && ends(state.question)
  if (!endsLive && !ended.length) return state
  const settled = ended.reduce((all, { question }) => withSettlement(all, question.id, []), state.settled)
  const rest = remember({ ...state, settled }, { queue: queue.filter((it) => !ended.includes(it)) })
  return endsLive ? close(rest, left) : rest
}
