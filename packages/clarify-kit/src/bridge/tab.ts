import { unquoted } from './json'
import type { Saved } from './saved'
import type { Agent } from './types'

/** A server has no storage, and a sandboxed frame throws at its name. The list is then asked from the start. */
function inStorage<T>(step: (storage: Storage) => T) {
  try {
    return step(sessionStorage)
  } catch {
    return undefined
  }
}

/**
 * For an agent that cannot store anything with its calls. It keeps an open list, and a form's answers so far, in the
 * tab's `sessionStorage` until the call has its result.
 */
export function savingInTab(conversationId: string, agent: Agent): Agent {
  const keyOf = (callId: string) => `clarify-kit ${conversationId} ${callId}`
  return {
    ...agent,
    calls: agent.calls.map((call) =>
      call.result || call.approval ? call : { ...call, saved: unquoted(inStorage((it) => it.getItem(keyOf(call.id)))) },
    ),
    save: (callId, saved: Partial<Saved>) =>
      inStorage((it) =>
        saved.session ? it.setItem(keyOf(callId), JSON.stringify(saved)) : it.removeItem(keyOf(callId)),
      ),
  }
}
