import { useEffect, useMemo, useState } from 'react'
import { useClarificationSession, type ClarificationSession } from '../../react/useClarificationSession'
import { createClarificationStore } from '../../session/store'
import type { AskedQuestion, ClarificationConfig, ClarificationStore } from '../../session/types'
import { createBridge, type Bridge } from './bridge'
import { toQuestion } from './contract'
import { callBehind, outputOf, questionIdFor, type ToolCall, type Transcript } from './transcript'

/** The config of `useClarificationSession`. Its callbacks run as usual; results and text are sent for you. */
export interface ToolCallConfig extends ClarificationConfig {
  /** An existing store to use. Default: one for each conversation. */
  store?: ClarificationStore
}

/** One bridge a conversation, so that a thread switch neither loses nor crosses what is waiting to be sent. */
function createBridges() {
  const bridges = new Map<string, Bridge>()
  return (conversationId: string, store?: ClarificationStore) => {
    const known = bridges.get(conversationId)
    const bridge =
      known && (!store || store === known.store) ? known : createBridge(store ?? createClarificationStore())
    bridges.set(conversationId, bridge)
    return bridge
  }
}

/** The session, also knowing the picks that were made before a reload. */
function withEarlierPicks(session: ClarificationSession, calls: readonly ToolCall[]): ClarificationSession {
  const known = new Set(session.settled.map(callBehind))
  const earlier = calls.flatMap((call) => {
    const output = outputOf(call)
    if (output?.status !== 'picked' || known.has(call.id)) return []
    return { id: questionIdFor(call.id, 0), selectedIds: output.options.map(({ id }) => id) }
  })
  return { ...session, settled: [...earlier, ...session.settled] }
}

/** Whether a call was closed unseen, because the person left a question that came before it. */
function wasPassedOver(call: ToolCall, calls: readonly ToolCall[]) {
  const before = calls[calls.indexOf(call) - 1]
  const status = before?.turnsAgo === call.turnsAgo && outputOf(before)?.status
  return !!status && status !== 'picked' && status !== 'invalid' && outputOf(call)?.status === 'skipped'
}

/** The list that a call shows: none until it has been asked, or if the model's input was not valid. */
function questionFor(
  session: ClarificationSession,
  calls: readonly ToolCall[],
  call: ToolCall | undefined,
): AskedQuestion | null {
  if (!call) return null
  if (callBehind(session.question) === call.id) return session.question
  const settled = session.settled.findLast((list) => callBehind(list) === call.id)
  if (!settled && (call.result === undefined || wasPassedOver(call, calls))) return null
  try {
    return { ...toQuestion(call.input), id: settled?.id ?? questionIdFor(call.id, 0) }
  } catch {
    return null
  }
}

/** A session that asks a conversation's tool calls. `transcript` is null while the conversation loads. */
export function useToolCalls(conversationId: string, transcript: Transcript | null, config: ToolCallConfig) {
  const [bridgeFor] = useState(createBridges)
  const bridge = bridgeFor(conversationId, config.store)

  const live = useClarificationSession({
    ...config,
    store: bridge.store,
    onOutcome(outcome) {
      bridge.onOutcome(outcome)
      return config.onOutcome?.(outcome)
    },
    onSettle(settlement) {
      bridge.onSettle(settlement)
      return config.onSettle?.(settlement)
    },
  })

  useEffect(() => {
    if (transcript) bridge.update(transcript)
    return bridge.pause
  })

  const calls = transcript?.calls
  const session = useMemo(() => withEarlierPicks(live, calls ?? []), [live, calls])
  return { session, bridge, questionFor: (call: ToolCall | undefined) => questionFor(session, calls ?? [], call) }
}
