import type { UseStream } from '@langchain/langgraph-sdk/react'
import { callsFromLangGraph, resumeForLangGraph } from 'clarify-kit/agents'
import { savingInTab, type Delivery } from 'clarify-kit/bridge'
import { useBridge, type BridgeConfig } from 'clarify-kit/bridge/react'

export function useInterrupts(threadId: string, stream: UseStream, config?: BridgeConfig) {
  const calls = callsFromLangGraph(stream.interrupts)

  const deliver = (delivery: Delivery) =>
    new Promise((resolve, reject) => {
      const { resume, ...update } = resumeForLangGraph(stream.interrupts, delivery)
      const command = Object.keys(resume).length ? { resume, update } : undefined
      // `submit` never rejects. An error with no run means that the server took nothing.
      stream.submit(command ? null : update, { command, onError: (error, run) => run || reject(error) }).then(resolve)
    })

  const busy = stream.isLoading || stream.isThreadLoading
  return useBridge(threadId, savingInTab(threadId, { calls, busy, deliver }), config)
}
