import type { Locale } from '../locales/types'
import { isAside } from './replies'
import { readResult, readSaved, type Saved } from './saved'
import type { Entry } from './state'
import type { AgentCall } from './types'

// How a call that was under way is saved, and found again after a reload.

/** What to keep with a call, if there is anything. `session` is its open list. */
export function savedFor({ lines, stage, result, listing }: Entry, session: string | undefined): Saved | undefined {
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

/** Whether the list of a call that has its result was still open: the person had only asked or remarked since. */
export function wasLeftOpen(call: AgentCall, { questions, picks }: Entry, locale?: Locale) {
  if (isCurrent(readSaved(call.saved), call)) return !!savedSessionOf(call)
  const [, ...since] = call.later ?? []
  const isUndecided = readResult(call.result)?.status === 'undecided' && !Object.keys(picks).length
  return isUndecided && questions.length > 0 && since.every(({ text }) => isAside(text, questions[0]!, locale))
}
