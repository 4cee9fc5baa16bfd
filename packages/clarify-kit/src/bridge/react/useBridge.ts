import * as React from 'react'
import { useClarificationSession, type ClarificationSession } from '../../react/useClarificationSession'
import { createLazySession } from '../../session/lazy'
import type { ClarificationConfig, ClarificationStore } from '../../session/types'
import { startBridge } from '../bridge'
import type { Agent, Bridge, BridgeActions, BridgeView } from '../types'

/** The config of `useClarificationSession`. Its callbacks run as usual; results and text are sent for you. */
export interface BridgeConfig extends ClarificationConfig {
  /** An existing store to use. Default: one for each conversation. */
  store?: ClarificationStore
}

/** What `useBridge` returns. */
export interface UseBridgeResult extends Omit<BridgeView, 'settled'>, Pick<BridgeActions, 'send' | 'closeCalls'> {
  /** For `<BridgeLines>`, `<ClarifierPrompt>` and `<OptionPills>`. */
  session: ClarificationSession
}

/** A store that outlives the component keeps its bridge, which knows what has been delivered. */
const bridgesOfStores = new WeakMap<ClarificationStore, Map<string, Bridge>>()

/** One bridge a conversation, so that a thread switch neither loses nor crosses what is waiting to be sent. */
function bridgeFor(own: Map<string, Bridge>, conversationId: string, agent: Agent, config: BridgeConfig) {
  const { store } = config
  const bridges = store ? (bridgesOfStores.get(store) ?? new Map<string, Bridge>()) : own
  if (store) bridgesOfStores.set(store, bridges)
  const bridge = bridges.get(conversationId) ?? startBridge(store ?? createLazySession(), agent, config)
  bridges.set(conversationId, bridge)
  return bridge
}

/**
 * A session that asks an agent's calls, and resumes each exactly once. Each `conversationId` has its own.
 * `agent` and `config` may be new on every render.
 */
export function useBridge(conversationId: string, agent: Agent, config: BridgeConfig = {}): UseBridgeResult {
  const [own] = React.useState(() => new Map<string, Bridge>())
  const bridge = bridgeFor(own, conversationId, agent, config)
  const live = useClarificationSession({ store: bridge.store })
  const view = React.useSyncExternalStore(bridge.subscribe, bridge.getView, bridge.getView)

  React.useEffect(() => bridge.pause, [bridge])
  React.useEffect(() => bridge.update(agent, config))

  return React.useMemo(() => {
    const { settled, ...shown } = view
    const { send, closeCalls } = bridge
    return { ...shown, send, closeCalls, session: { ...live, settled, reply: send } }
  }, [bridge, live, view])
}
