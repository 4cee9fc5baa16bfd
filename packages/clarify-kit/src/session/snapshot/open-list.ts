import { withPicks } from '../earlier'
import { remember, type State } from '../state'
import type { AskedQuestion, ClarificationStore } from '../types'
import { snapshotOf, stateIn } from '.'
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
  const given = mapLists(own, (list) => questions.find(({ id }) => id === list.id))
  return JSON.stringify(snapshotOf(given, [...questions]))
}

/** Opens a list where `packOpenList` left it, and says whether it could. The session keeps its other lists and lines. */
export function unpackOpenList(store: ClarificationStore, questions: readonly AskedQuestion[], packed: string) {
  const { settled, transcript, memory } = stateOf(store)
  let saved: State
  try {
    // Format 2 marked a list's place with `questionAt`.
    const revive = (_: string, value?: { questionAt?: number }) =>
      value?.questionAt === undefined ? value : questions[value.questionAt]
    const { format, state } = JSON.parse(packed, revive)
    saved = stateIn({ format, state: { ...state, lists: questions } })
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
