import type { useStream } from '@langchain/react'
import type { Delivery } from 'clarify-kit/bridge'
import { useBridge, type BridgeConfig } from 'clarify-kit/bridge/react'

export function useInterrupts(threadId: string, stream: ReturnType<typeof useStream>, config?: BridgeConfig) {
  const calls = stream.interrupts.flatMap(({ id, value }) => (id && Object(value).options ? { id, input: value } : []))

  function deliver({ results, text }: Delivery) {
    const messages = text ? [{ type: 'human', content: text }] : []
    if (!Object.keys(results).length) return stream.submit({ messages })
    // As a list of entries, the update is not shown until the server has it.
    return stream.respondAll(results, { update: [['messages', messages]] })
  }

  return useBridge(threadId, { calls, busy: stream.isLoading || stream.isThreadLoading, deliver }, config)
}
