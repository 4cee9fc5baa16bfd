import { withPicks } from '../earlier'
import { remember, type Settings, type State } from '../state'
import type { AskedQuestion, ClarificationStore } from '../types'
import { snapshotOf, stateIn, withAnswersShown } from '.'
import { mapLists } from './lists'

// A snapshot of the open list alone, for a host that keeps the questions, the earlier picks and the lines itself.

const stateOf = (store: ClarificationStore) => store.getState() as unknown as State
const isAmong = (questions: readonly AskedQuestion[], { id }: { id: string }) => questions.some((it) => it.id === id)

export function packOpenList(store: ClarificationStore, questions: readonly AskedQuestion[]) {
  const state = withPicks(stateOf(store), [])
  const settled = state.settled.filter((list) => isAmong(questions, list))
  // A question about an earlier list is not kept, so a yes to it must not take an act from this one.
  const memory = { ...state.memory, left: null, queue: [], hostSpoke: state.memory.hostSpoke || !!state.amending }
  const own = { ...state, transcript: [], settled, amending: null, memory }
  // The host has the questions, but not a review.
  const review = state.question!.review ? state.question! : undefined
  const given = mapLists(own, (list) => questions.find(({ id }) => id === list.id) ?? review)
  return JSON.stringify({ ...snapshotOf(given, [...questions]), review })
}

/** Opens a list where `packOpenList` left it, and says whether it could. The session keeps its other lists and lines. */
export function unpackOpenList(store: ClarificationStore, questions: readonly AskedQuestion[], packed: string) {
  const { settled, transcript, memory } = stateOf(store)
  let saved: State
  try {
    // Format 2 marked a list's place with `questionAt`.
    const revive = (_: string, value?: { questionAt?: number }) =>
      value?.questionAt === undefined ? value : questions[value.questionAt]
    const { format, state, review } = JSON.parse(packed, revive)
    saved = withAnswersShown(
      stateIn({ format, state: { ...state, lists: [...questions, review] } }),
      store.getConfig() as Settings,
    )
  } catch {
    return false
  }
  const others = settled.filter((list) => !isAmong(questions, list))
  const picks = memory.picks.filter(({ question }) => !isAmong(questions, question))
  store.setState(
    withPicks(
      remember({ ...saved, transcript, settled: [...others, ...saved.settled] }, { queue: memory.queue }),
      picks,
    ),
  )
  return true
}
