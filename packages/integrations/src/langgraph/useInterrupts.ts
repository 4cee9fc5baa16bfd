import type { useStream } from '@langchain/react'
import { callsFromLangGraph, resumeForLangGraph } from 'clarify-kit/agents'
import { savingInTab, type Delivery } from 'clarify-kit/bridge'
import { useBridge, type BridgeConfig } from 'clarify-kit/bridge/react'

export function useInterrupts(threadId: string, stream: ReturnType<typeof useStream>, config?: BridgeConfig) {
  const calls = callsFromLangGraph(stream.interrupts)

  function deliver(delivery: Delivery) {
    const { resume, messages } = resumeForLangGraph(stream.interrupts, delivery)
    if (!Object.keys(resume).length) return stream.submit({ messages })
    // As a list of entries, the update is not shown until the server has it.
    return stream.respondAll(resume, { update: [['messages', messages]] })
  }

  const busy = stream.isLoading || stream.isThreadLoading
  return useBridge(threadId, savingInTab(threadId, { calls, busy, deliver }), config)
}
