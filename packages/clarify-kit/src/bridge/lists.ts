import { loadedReader } from '../session/reader'
import { packOpenList, unpackOpenList } from '../session/snapshot/open-list'
import { isOpen as isListOpen } from '../session/state'
import type { AskedQuestion, ClarificationConfig, ClarificationStore } from '../session/types'
import { readResult, readSaved, type Saved } from './saved'
import type { Entry } from './state'
import type { AgentCall } from './types'

// How a call's lists are opened, saved, and found again after a reload.

export const idsOf = (entries: readonly Entry[]) => entries.flatMap(({ questions }) => questions.map(({ id }) => id))

/** Whether one of a call's lists is waiting for the person. */
export function isOpen(store: ClarificationStore, { questions }: Entry) {
  const session = store.getState()
  return isListOpen(session) && questions.some(({ id }) => id === session.question!.id)
}

/** Opens the lists where `packed` left them, or else asks them from the start. */
export function openLists(store: ClarificationStore, questions: readonly AskedQuestion[], packed?: string) {
  if (packed && unpackOpenList(store, questions, packed)) return
  store.forget(questions.map(({ id }) => id))
  // The answers come with the turn's event, which a restored session has too.
  if (questions.length > 1) void store.getState().askAll(questions)
  else store.getState().ask(questions[0]!)
}

/** What to keep with a call, if there is anything. */
export function savedFor(store: ClarificationStore, entry: Entry): Saved | undefined {
  const { lines, stage, result, listing } = entry
  const session = isOpen(store, entry) ? packOpenList(store, entry.questions) : undefined
  if (!lines.length && !session) return
  const mayBeOpen = session || result?.status === 'undecided'
  return {
    lines,
    ...(stage === 'decided' && { result }),
    ...(session && { session }),
    ...(mayBeOpen && { turns: listing?.turns }),
  }
}

/** Whether no message has come since the call was saved. */
const isCurrent = ({ turns }: Saved, call: AgentCall) => turns === (call.later?.length ?? 0)

/** The open list that a call has saved, unless the conversation has moved on since. */
export function savedSessionOf(call: AgentCall) {
  const saved = readSaved(call.saved)
  return isCurrent(saved, call) ? saved.session : undefined
}

/**
 * Whether the list of a call that has its result was still open: the person had only asked or remarked since. It is
 * unknown while that takes the reader, and the reader is not loaded.
 */
export function wasLeftOpen(call: AgentCall, { questions, picks }: Entry, { locale }: ClarificationConfig) {
  if (isCurrent(readSaved(call.saved), call)) return !!savedSessionOf(call)
  if (readResult(call.result)?.status !== 'undecided' || Object.keys(picks).length || !questions.length) return false
  const [, ...since] = call.later ?? []
  const reader = loadedReader()
  return !since.length || (reader && since.every(({ text }) => reader.isAside(text, questions[0]!, locale)))
}
