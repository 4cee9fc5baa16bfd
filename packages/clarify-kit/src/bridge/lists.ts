import { restoreSession, saveSession } from '../session/snapshot'
import { initialState, type State } from '../session/state'
import type { AskedQuestion, ClarificationStore } from '../session/types'

// What the bridge does to a session that a host cannot: it reopens a settled list, and saves or sets aside a single one.

const stateOf = (store: ClarificationStore) => store.getState() as unknown as State
const setState = (store: ClarificationStore, state: Partial<State>) => store.setState(state)

const isAmong = (questions: readonly AskedQuestion[], list: { id: string } | null) =>
  questions.some(({ id }) => id === list?.id)

/** Whether one of these lists is waiting for the person. */
export function isOpen(store: ClarificationStore, questions: readonly AskedQuestion[]) {
  const { question, status } = store.getState()
  return status !== 'selected' && isAmong(questions, question)
}

/** Asks the questions from the start, even if the session has settled them before. */
export function openLists(store: ClarificationStore, questions: readonly AskedQuestion[]) {
  if (isAmong(questions, store.getState().question)) store.getState().dismiss()
  setState(store, { settled: store.getState().settled.filter((list) => !isAmong(questions, list)) })
  // The answers are taken from `onAnswers`, which also runs in a restored session.
  if (questions.length > 1) void store.getState().askAll(questions)
  else store.getState().ask(questions[0]!)
}

/** Leaves none of these lists open, and none that "back to the options" could return to. */
export function closeLists(store: ClarificationStore, questions: readonly AskedQuestion[]) {
  const { memory } = stateOf(store)
  if (isOpen(store, questions)) store.getState().dismiss()
  else if (isAmong(questions, memory.left)) setState(store, { memory: { ...memory, left: null } })
}

/** A snapshot of the open list alone. The call has the questions, so each is saved as its place. */
export function packSession(store: ClarificationStore, questions: readonly AskedQuestion[]) {
  const { format, state } = saveSession(store)
  const { settled, memory } = state as State
  const own = settled.filter((list) => isAmong(questions, list))
  const trimmed = { ...(state as State), transcript: [], settled: own, memory: { ...memory, left: null } }
  return JSON.stringify({ format, state: trimmed }, (_, value) =>
    value?.options ? { questionAt: questions.findIndex(({ id }) => id === value.id) } : value,
  )
}

/** Opens a list where `packSession` left it, and says whether it could. The session keeps its other lists and lines. */
export function unpackSession(store: ClarificationStore, questions: readonly AskedQuestion[], packed: string) {
  const { settled, transcript } = store.getState()
  try {
    const { format, state } = JSON.parse(packed, (_, value) =>
      value?.questionAt === undefined ? value : questions[value.questionAt],
    )
    const others = settled.filter((list) => !isAmong(questions, list))
    restoreSession(store, { format, state: { ...state, transcript, settled: [...others, ...state.settled] } })
    return true
  } catch {
    return false
  }
}

/** Runs a turn on a list that is not the live one. The live one stays as it was, and hears no callback. */
export function onEarlierList<R>(
  store: ClarificationStore,
  question: AskedQuestion,
  pickedIds: readonly string[],
  turn: () => R,
) {
  const live = stateOf(store)
  const settled = [...live.settled.filter(({ id }) => id !== question.id), { id: question.id, selectedIds: pickedIds }]
  setState(store, { ...initialState, status: 'asking', question, settled, transcript: live.transcript })
  try {
    return turn()
  } finally {
    setState(store, { ...live, pending: false, settled: store.getState().settled })
  }
}
