import type { Message } from './types'

export function textOf(message: Message | undefined) {
  const content = message?.content ?? ''
  return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('')
}

/** Why a real provider would refuse this conversation: each tool call needs exactly one result, straight after it. */
export function faultIn(messages: Message[]) {
  let waiting = new Set<string | undefined>()
  for (const message of messages) {
    if (message.role === 'tool') {
      if (!waiting.delete(message.tool_call_id)) return `No open tool call has the id ${message.tool_call_id}.`
    } else if (waiting.size) break
    else waiting = new Set(message.tool_calls?.map(({ id }) => id))
  }
  if (waiting.size) return `These tool calls have no result: ${[...waiting].join(', ')}.`
}
