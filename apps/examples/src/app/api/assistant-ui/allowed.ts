import type { ModelMessage } from 'ai'
import { cancel } from '../../../tools'

/**
 * `useDataStreamRuntime` posts no approvals. It resumes once all are decided, and a denied call has its result by then,
 * so a call that has none was allowed. `useChatRuntime` needs none of this.
 */
export function withAllowedRun(messages: ModelMessage[]): ModelMessage[] {
  const parts = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : [...content]))
  const answered = parts.flatMap((part) => (part.type === 'tool-result' ? part.toolCallId : []))
  const content = parts.flatMap((part) => {
    if (part.type !== 'tool-call' || part.toolName !== 'cancelBooking' || answered.includes(part.toolCallId)) return []
    const output = { type: 'json' as const, value: cancel(Object(part.input)) }
    return { type: 'tool-result' as const, toolCallId: part.toolCallId, toolName: part.toolName, output }
  })
  return content.length ? [...messages, { role: 'tool', content }] : messages
}
