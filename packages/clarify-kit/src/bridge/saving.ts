import type { ClarificationStore } from '../session/types'
import { formOf, isOpen } from './lists'
import { packOpenList } from './packing'
import { readSaved, type Saved } from './saved'
import { areEqual, type BridgeState, type Entry } from './state'
import type { Agent, AgentCall } from './types'

// What the bridge gives the host to keep, each time that it changes.

/** What to keep with a call, if there is anything. */
function savedFor(store: ClarificationStore, entry: Entry, call: AgentCall): Saved | undefined {
  const { lines, stage, result, listing, questions } = entry
  // A form that is set aside keeps what it saved.
  const session = isOpen(store, entry)
    ? packOpenList(store, questions)
    : formOf(store, entry) && readSaved(call.saved).session
  if (!lines.length && !session) return
  const mayBeOpen = session || result?.status === 'undecided'
  return {
    lines,
    ...(stage === 'decided' && { result }),
    ...(session && { session }),
    ...(mayBeOpen && { turns: listing?.turns }),
  }
}

/** `attempt` runs one of the host's functions, which may fail. */
export function createSaver(store: ClarificationStore, attempt: (step: () => unknown) => unknown) {
  /** The JSON that `save` last got for each call. */
  const written = new Map<string, string>()
  /** What `saveWaiting` has, once that is known. */
  let waiting: readonly string[] | undefined

  function saveCalls({ save }: Agent, entries: readonly Entry[], callOf: (entry: Entry) => AgentCall) {
    for (const entry of entries.filter(({ listing }) => save && listing)) {
      const saved = savedFor(store, entry, callOf(entry))
      const json = JSON.stringify(saved)
      if (!saved || json === (written.get(entry.id) ?? JSON.stringify(callOf(entry).saved))) continue
      written.set(entry.id, json)
      attempt(() => save!(entry.id, saved))
    }
  }

  /** The texts that waited before a reload, the first time that the host has any. */
  function takeWaiting({ waiting: texts = [] }: Agent) {
    return waiting || !texts.length ? [] : (waiting = texts)
  }

  function saveTexts({ saveWaiting }: Agent, { unsent, outbox }: BridgeState) {
    const unread = store.getState().transcript.filter(({ pending }) => pending)
    const texts = [...unsent, ...[...outbox, ...unread].map(({ text }) => text)]
    if (!saveWaiting || areEqual(texts, waiting ?? [])) return
    waiting = texts
    attempt(() => saveWaiting(texts))
  }

  return { saveCalls, takeWaiting, saveTexts }
}
