import { withPicks } from '../session/earlier'
import { withAnswersShown } from '../session/snapshot'
import { isConsistent } from '../session/snapshot/checks'
import { mapLists } from '../session/snapshot/lists'
import { fromFormat2 } from '../session/snapshot/migrations'
import { initialState, remember, type Settings, type State } from '../session/state'
import type { AskedQuestion, ClarificationStore } from '../session/types'

// A snapshot of the open list alone. The host keeps the questions, the earlier picks and the lines itself.

type Questions = readonly AskedQuestion[]

export const stateOf = (store: ClarificationStore) => store.getState() as unknown as State

const placeAmong = (questions: Questions, { id }: { id: string }) => questions.findIndex((it) => it.id === id)

export function packOpenList(store: ClarificationStore, questions: Questions) {
  const state = withPicks(stateOf(store), [])
  const settled = state.settled.filter((list) => placeAmong(questions, list) >= 0)
  // A question about an earlier list is not kept, so a yes to it must not take an act from this one.
  const memory = { ...state.memory, left: null, queue: [], hostSpoke: state.memory.hostSpoke || !!state.amending }
  const own = { ...state, transcript: [], pending: false, settled, amending: null, memory }
  // The host has the questions, but not a review.
  return JSON.stringify({
    format: 3,
    state: mapLists(own, (list) => (list.review ? list : placeAmong(questions, list))),
  })
}

/** The saved fields, each of the kind that it starts as, and the first value for any other. */
function filled<T extends object>(first: T, saved: T) {
  const kept = Object.entries(first).map(([field, value]) => {
    const given: unknown = saved[field as keyof T]
    return [field, given !== undefined && (value === null || value.constructor === given?.constructor) ? given : value]
  })
  return Object.fromEntries(kept) as T
}

/** Gives nothing, or throws, if it is broken. */
function stateIn(packed: string, questions: Questions) {
  // Format 2 marked a list's place with `questionAt`.
  const revive = (_: string, value?: { questionAt?: number }) => questions[value?.questionAt as number] ?? value
  const { format, state } = JSON.parse(packed, revive)
  const saved = format === 2 ? fromFormat2(state) : mapLists(state, (list) => (list.review ? list : questions[+list]))
  const whole = { ...filled(initialState, saved), memory: filled(initialState.memory, saved.memory) }
  return format <= 3 && whole.question && isConsistent(whole) ? whole : undefined
}

/** Opens a list where `packOpenList` left it, and says whether it could. The session keeps its other lists and lines. */
export function unpackOpenList(store: ClarificationStore, questions: Questions, packed: string) {
  const { settled, transcript, memory } = stateOf(store)
  let saved: State | undefined
  try {
    saved = stateIn(packed, questions)
    saved &&= withAnswersShown(saved, store.getConfig() as Settings)
  } catch {
    return false
  }
  if (!saved) return false
  const others = settled.filter((list) => placeAmong(questions, list) < 0)
  const picks = memory.picks.filter(({ question }) => placeAmong(questions, question) < 0)
  const restored = { ...saved, transcript, settled: [...others, ...saved.settled] }
  store.setState(withPicks(remember(restored, { queue: memory.queue }), picks))
  return true
}
