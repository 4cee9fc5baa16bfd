import { formsIn } from '../session/queue'
import { loadedReader } from '../session/reader'
import { isOpen as isListOpen } from '../session/state'
import type { Answers, AskedQuestion, ClarificationConfig, ClarificationStore } from '../session/types'
import { isForm, listIdsOf } from './forms'
import { stateOf, unpackOpenList } from './packing'
import { readResult, readSaved, type Saved } from './saved'
import type { Entry } from './state'
import type { AgentCall } from './types'

// How a call's lists are opened, and found again after a reload.

export const idsOf = (entries: readonly Entry[]) => entries.flatMap(({ questions }) => listIdsOf(questions))

/** Whether one of a call's lists is waiting for the person. */
export function isOpen(store: ClarificationStore, { questions }: Entry) {
  const session = store.getState()
  return isListOpen(session) && listIdsOf(questions).includes(session.question!.id)
}

/** A call's form, if that is open or set aside. */
export const formOf = (store: ClarificationStore, { questions }: Entry) =>
  formsIn(stateOf(store)).find((series) => series.questions[0]!.id === questions[0]?.id)

/** Opens the lists where `packed` left them, or else asks what `answers` leaves open. */
export function openLists(
  store: ClarificationStore,
  questions: readonly AskedQuestion[],
  packed?: string,
  answers?: Answers,
) {
  const unpack = () => packed && unpackOpenList(store, questions, packed)
  if (!isListOpen(store.getState()) && unpack()) return
  store.forget(listIdsOf(questions))
  // The answers come with the turn's event, which a restored session has too.
  if (isForm(questions)) void store.getState().askAll(questions, { answers })
  else store.getState().ask(questions[0]!)
  // Only asking sets an open form aside.
  unpack()
}

/** Whether no message has come since the call was saved. */
const isCurrent = ({ turns }: Saved, call: AgentCall) => turns === (call.later?.length ?? 0)

/** The open list that a call has saved, unless the conversation has moved on since. A form stays open through that. */
export function savedSessionOf(call: AgentCall, { questions, picks }: Entry) {
  const saved = readSaved(call.saved)
  return isCurrent(saved, call) || (isForm(questions) && !Object.keys(picks).length) ? saved.session : undefined
}

/**
 * Whether the list of a call that has its result was still open: the person had only asked or remarked since. It is
 * unknown while that takes the reader, and the reader is not loaded.
 */
export function wasLeftOpen(call: AgentCall, entry: Entry, { locale }: ClarificationConfig) {
  const { questions, picks } = entry
  if (savedSessionOf(call, entry)) return true
  if (isCurrent(readSaved(call.saved), call)) return false
  if (readResult(call.result)?.status !== 'undecided' || Object.keys(picks).length || !questions.length) return false
  const [, ...since] = call.later ?? []
  const reader = loadedReader()
  return !since.length || (reader && since.every(({ text }) => reader.isAside(text, questions[0]!, locale)))
}
