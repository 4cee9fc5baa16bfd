import type { AskedQuestion } from '../../session/types'
import { toQuestions, type ClarifyToolOutput } from '../../bridge/contract'

/** A call to the tool whose input has fully arrived. */
export interface ToolCall {
  /** From `callId`. */
  id: string
  input: unknown
  /** Undefined until it has one. A chat library may write one of its own, such as an error. */
  result: unknown
  /** How many user messages have followed it. */
  turnsAgo: number
}

/** Results by call id. */
export type Results = ReadonlyMap<string, ClarifyToolOutput>

/** All that the kit needs of a chat library, as of one render. */
export interface Transcript {
  calls: readonly ToolCall[]
  /** A response is on its way. */
  busy: boolean
  /** Writes the results, then makes one request: with `text` as a user message, or else if no call still waits. */
  deliver: (results: Results, text?: string) => Promise<void>
}

/** Some providers number their calls anew in each response, so the place is part of the id. */
export const callId = (messageId: string, partIndex: number, toolCallId: string) =>
  `call:${messageId}:${partIndex}:${toolCallId}`

/** A session never reopens a settled id, so a call that is asked again (on another branch, say) gets a numbered one. */
export const questionIdFor = (call: string, timesAsked: number, place: number) =>
  `${call}#${timesAsked}${place ? `.${place}` : ''}`

/** The number that `questionIdFor` gave an id. */
export const timesAskedIn = ({ id }: { id: string }) => parseInt(id.slice(id.lastIndexOf('#') + 1))

/** A call's questions. Throws if its input is not valid. */
export const questionsIn = ({ id, input }: ToolCall, timesAsked: number): AskedQuestion[] =>
  toQuestions(input).map((question, place) => ({ ...question, id: questionIdFor(id, timesAsked, place) }))

/** Whether a call asks several questions, which are answered together. */
export const isSeries = (call: ToolCall | undefined) => Object(call?.input).moreQuestions?.length > 0

/** The id of the call behind a question; nothing for a list of the host's own. */
export const callBehind = (question: { id: string } | null) =>
  question?.id.startsWith('call:') ? question.id.slice(0, question.id.lastIndexOf('#')) : undefined

/** A call's result, if it is one of the kit's. */
export const outputOf = ({ result }: ToolCall) =>
  typeof Object(result).status === 'string' ? (result as ClarifyToolOutput) : undefined

/** Each message, with the number of user messages after it. */
export function withTurnsAgo<M extends { role: string }>(messages: readonly M[]): [M, number][] {
  let left = messages.filter(({ role }) => role === 'user').length
  return messages.map((message) => [message, message.role === 'user' ? --left : left])
}
