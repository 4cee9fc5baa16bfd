import type { AgentCall } from '../../bridge/types'

/** The key under which the kit keeps its own data on a chat library's messages. */
export const KEY = 'clarifyKit'

/** Some providers number their calls anew in each response, so the place is part of the id. It is never taken apart. */
export const callId = (messageId: string, partIndex: number, toolCallId: string) =>
  `call:${messageId}:${partIndex}:${toolCallId}`

type Said = NonNullable<AgentCall['later']>[number]

/** The calls in a chat's messages, each with the user message that led to it and those that followed. */
export function callsAmong<M extends { role: string }, C extends AgentCall>(
  messages: readonly M[],
  saidIn: (message: M) => Said,
  callsOf: (message: M, isLastTurn: boolean) => C[],
): C[] {
  const said = messages.filter(({ role }) => role === 'user').map(saidIn)
  let turn = 0
  return messages.flatMap((message) => {
    if (message.role === 'user') turn++
    const calls = callsOf(message, turn === said.length)
    return calls.map((call) => ({ ...call, request: said[turn - 1]?.text, later: said.slice(turn) }))
  })
}
