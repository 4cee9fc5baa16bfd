import { useEffect, useMemo, useState } from 'react'
import { useClarificationSession, type ClarificationSession } from '../../react/useClarificationSession'
import { createClarificationStore } from '../../session/store'
import type { AskedQuestion, ClarificationConfig, ClarificationStore } from '../../session/types'
import { createBridge, type Bridge } from './bridge'
import {
  callBehind,
  outputOf,
  questionIdFor,
  questionsIn,
  timesAskedIn,
  type ToolCall,
  type Transcript,
} from './transcript'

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
    const answers = output?.status === 'answered' ? output.answers : output?.status === 'picked' ? [output] : []
    if (known.has(call.id)) return []
    return answers.map(({ options }, place) => ({
      id: questionIdFor(call.id, 0, place),
      selectedIds: options.map(({ id }) => id),
    }))
  })
  return { ...session, settled: [...earlier, ...session.settled] }
}

/** The results after which the next call is still asked. */
const GOING_ON = ['picked', 'other', 'answered', 'invalid']

/** Whether a call was closed unseen, because the person left a question that came before it. */
function wasPassedOver(call: ToolCall, calls: readonly ToolCall[]) {
  const before = calls[calls.indexOf(call) - 1]
  const status = before?.turnsAgo === call.turnsAgo && outputOf(before)?.status
  return !!status && !GOING_ON.includes(status) && outputOf(call)?.status === 'skipped'
}

/** The lists that a call shows: those that have been asked so far, and none if the model's input was not valid. */
function questionsFor(
  session: ClarificationSession,
  calls: readonly ToolCall[],
  call: ToolCall | undefined,
): AskedQuestion[] {
  if (!call) return []
  const live = session.question
  const shown = [...session.settled, ...(live ? [live] : [])].filter((list) => callBehind(list) === call.id)
  const latest = shown.at(-1)
  if (!latest && (call.result === undefined || wasPassedOver(call, calls))) return []
  try {
    return questionsIn(call, latest ? timesAskedIn(latest) : 0)
      .filter(({ id }, place) => !place || shown.some((list) => list.id === id))
      .map((question) => (question.id === live?.id ? live : question))
  } catch {
    return []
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
    onAnswers(answers) {
      bridge.onAnswers(answers)
      return config.onAnswers?.(answers)
    },
  })

  useEffect(() => {
    if (transcript) bridge.update(transcript)
    return bridge.pause
  })

  const calls = transcript?.calls
  const session = useMemo(() => withEarlierPicks(live, calls ?? []), [live, calls])
  return { session, bridge, questionsFor: (call: ToolCall | undefined) => questionsFor(session, calls ?? [], call) }
}
