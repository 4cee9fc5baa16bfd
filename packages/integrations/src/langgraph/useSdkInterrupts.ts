import type { UseStream } from '@langchain/langgraph-sdk/react'
import type { Delivery } from 'clarify-kit/bridge'
import { useBridge, type BridgeConfig } from 'clarify-kit/bridge/react'

export function useInterrupts(threadId: string, stream: UseStream, config?: BridgeConfig) {
  const calls = stream.interrupts.flatMap(({ id, value }) => (id && Object(value).options ? { id, input: value } : []))

  const deliver = ({ results, text }: Delivery) =>
    new Promise((resolve, reject) => {
      const update = { messages: text ? [{ type: 'human', content: text }] : [] }
      const command = Object.keys(results).length ? { resume: results, update } : undefined
      // `submit` never rejects. An error with no run means that the server took nothing.
      stream.submit(command ? null : update, { command, onError: (error, run) => run || reject(error) }).then(resolve)
    })

  return useBridge(threadId, { calls, busy: stream.isLoading || stream.isThreadLoading, deliver }, config)
}
