import { TOOL_NAME } from '../../bridge/contract'
import type { AgentCall } from '../../bridge/types'
import { unquoted } from '../../bridge/json'
import type { CopilotMessage } from './types'

/** The `clarify` calls that have a result, and, while CopilotKit holds one for an answer, those that wait. */
export function callsIn(messages: readonly CopilotMessage[], isHeld: boolean): AgentCall[] {
  const results = new Map(messages.map(({ toolCallId, content }) => [toolCallId, content]))
  let calls: AgentCall[] = []
  let request: string | undefined
  for (const { role, content, toolCalls = [] } of messages) {
    if (role === 'user') {
      request = typeof content === 'string' ? content : undefined
      // CopilotKit never goes back to a call that a user message has passed.
      calls = calls.filter(({ result }) => result !== undefined)
    }
    for (const { id, function: call } of toolCalls) {
      if (call.name !== TOOL_NAME || !(results.has(id) || isHeld)) continue
      // A stopped call has half its input, and a failed one has an error's text as its result.
      calls.push({ id, request, input: unquoted(call.arguments), result: unquoted(results.get(id)) })
    }
  }
  return calls
}

/** The call of any tool that CopilotKit is running for this conversation. It runs one at a time. */
export const executingIn = (messages: readonly CopilotMessage[], executingIds: ReadonlySet<string>) =>
  messages.flatMap(({ toolCalls = [] }) => toolCalls).find(({ id }) => executingIds.has(id))?.id
