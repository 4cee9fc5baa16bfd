import { createLazySession } from '../../session/lazy'
import type { ClarificationStore } from '../../session/types'
import type { CopilotAgent, Respond } from './types'

/** A call goes on waiting when its chat unmounts, so what is needed to answer it lives as long as the agent. */
function createMemory() {
  const stores = new Map<string, ClarificationStore>()
  const responders = new Set<Respond>()
  return {
    /** CopilotKit forgets an interrupt once it is answered. This has the message that each stands after, by call id. */
    places: new Map<string, string | undefined>(),
    storeFor(threadId: string) {
      if (!stores.has(threadId)) stores.set(threadId, createLazySession())
      return stores.get(threadId)!
    },
    addResponder: (respond: Respond) => void responders.add(respond),
    /** Each mount has a `respond` of its own. Only the one that got the call does anything. */
    respond: (result: unknown) => responders.forEach((respond) => respond(result)),
  }
}

const memories = new WeakMap<CopilotAgent, ReturnType<typeof createMemory>>()

export function memoryOf(agent: CopilotAgent) {
  if (!memories.has(agent)) memories.set(agent, createMemory())
  return memories.get(agent)!
}
