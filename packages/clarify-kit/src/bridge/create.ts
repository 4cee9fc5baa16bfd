import { fail } from '../question'
import { createClarificationStore } from '../session/eager'
import type { ClarificationStore } from '../session/types'
import { startBridge } from './bridge'
import type { Bridge } from './types'

/**
 * Joins a session to an agent that waits for answers. It asks each call, gives it exactly one result, and passes on
 * the text that the session does not use. Make one for each conversation, and call `update` to start it.
 */
export function createBridge(store: ClarificationStore = createClarificationStore()): Bridge {
  if (!store?.onTurn) fail('createBridge takes a store, or nothing. Pass a config to update(agent, config)')
  return startBridge(store)
}
