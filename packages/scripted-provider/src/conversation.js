/** @import { Message } from './types' */

/** @param {Message | undefined} message */
export function textOf(message) {
  const content = message?.content ?? ''
  return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('')
}

/**
 * Why a real provider would refuse this conversation: each tool call needs exactly one result, straight after it.
 * @param {Message[]} messages
 */
export function faultIn(messages) {
  /** @type {Set<string | undefined>} */
  let waiting = new Set()
  for (const message of messages) {
    if (message.role === 'tool') {
      if (!waiting.delete(message.tool_call_id)) return `No open tool call has the id ${message.tool_call_id}.`
    } else if (waiting.size) break
    else waiting = new Set(message.tool_calls?.map(({ id }) => id))
  }
  if (waiting.size) return `These tool calls have no result: ${[...waiting].join(', ')}.`
}
