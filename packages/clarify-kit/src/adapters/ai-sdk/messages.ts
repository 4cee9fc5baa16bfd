import type { UIMessage } from 'ai'
import { TOOL_NAME } from '../../bridge/contract'
import { callId, withTurnsAgo, type Results, type ToolCall } from '../tool-call/transcript'

export type Part = UIMessage['parts'][number]

const isCall = (part: Part): part is Extract<Part, { type: `tool-${string}` }> =>
  part.type === `tool-${TOOL_NAME}` && part.state !== 'input-streaming'

/** The tool's calls, by the part that holds each. */
export function callsIn(messages: readonly UIMessage[]): Map<Part, ToolCall> {
  const calls = new Map<Part, ToolCall>()
  for (const [message, turnsAgo] of withTurnsAgo(messages)) {
    message.parts.forEach((part, index) => {
      if (!isCall(part)) return
      const result = part.state === 'input-available' ? undefined : (part.output ?? null)
      calls.set(part, { id: callId(message.id, index, part.toolCallId), input: part.input, result, turnsAgo })
    })
  }
  return calls
}

/** The messages with the results filled in. Those that gain none keep their identity. */
export function withResults<M extends UIMessage>(messages: M[], results: Results): M[] {
  return messages.map((message) => {
    const parts = message.parts.map((part, index) => {
      const output = isCall(part) && results.get(callId(message.id, index, part.toolCallId))
      return output ? { ...part, state: 'output-available', output } : part
    })
    return parts.every((part, index) => part === message.parts[index]) ? message : { ...message, parts }
  })
}

/** Whether a call to any tool, the host's too, still waits for the browser. */
export const awaitsBrowser = ({ parts }: UIMessage) =>
  parts.some(
    (part) =>
      'toolCallId' in part &&
      (part.state === 'approval-requested' || (part.state === 'input-available' && !part.providerExecuted)),
  )
