import type { UIMessage } from 'ai'
import { TOOL_NAME } from '../../bridge/contract'
import type { AgentCall } from '../../bridge/types'
import { approvalIn, decided, hasApproval, type ToolPart } from './approvals'
import { callId, callsAmong, KEY } from '../tool-call/calls'

// The kit's data is kept in the parts, in fields that the SDK validates and never shows to a model. A message's own
// `metadata` would not do: it is the host's, and may have a schema.

export type Part = UIMessage['parts'][number]

export interface ChatCall extends AgentCall {
  part: ToolPart
}

/** What the browser has changed in a call. */
interface CallChange {
  output?: unknown
  saved?: unknown
}

/** What a user message carries. `calls` is for a server that is sent no other message. */
interface Carried {
  memo?: object
  /** What was typed after it, and waits for its response to end. */
  waiting?: string[]
  calls?: (CallChange & { toolCallId: string })[]
}

const isCall = (part: Part): part is ToolPart => part.type === `tool-${TOOL_NAME}` && part.state !== 'input-streaming'

export const textOf = (parts: readonly Part[]) =>
  parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')

export const carriedBy = ({ parts }: UIMessage): Carried =>
  parts.find((part) => part.type === 'text')?.providerMetadata?.[KEY] ?? {}

/** The parts, with `carried` on the first that is text, in place of whatever that carried. */
export function carrying(parts: readonly Part[], { memo, calls, waiting }: Carried): Part[] {
  const first = parts.find((part) => part.type === 'text')
  const others = Object.entries(first?.providerMetadata ?? {}).filter(([key]) => key !== KEY)
  const carried = { ...(memo && { memo }), ...(calls?.length && { calls }), ...(waiting?.length && { waiting }) }
  const own = Object.keys(carried).length ? [[KEY, carried]] : []
  if (!first || !(own.length || first.providerMetadata)) return [...parts]
  return parts.map((part) =>
    part === first ? { ...first, providerMetadata: Object.fromEntries([...others, ...own]) } : part,
  )
}

const lastTyped = (messages: readonly UIMessage[]) => messages.findLast(({ role }) => role === 'user')

export function waitingIn(messages: readonly UIMessage[]) {
  const last = lastTyped(messages)
  const { waiting } = last ? carriedBy(last) : {}
  return Array.isArray(waiting) ? waiting.filter((text) => typeof text === 'string') : []
}

export function withWaiting<M extends UIMessage>(messages: readonly M[], waiting: string[]): M[] {
  const last = lastTyped(messages)
  return messages.map((it) => (it === last ? { ...it, parts: carrying(it.parts, { ...carriedBy(it), waiting }) } : it))
}

export const callsIn = (messages: readonly UIMessage[]): ChatCall[] =>
  callsAmong(
    messages,
    (message) => ({ text: textOf(message.parts), memo: carriedBy(message).memo }),
    (message) =>
      message.parts.flatMap((part, index): ChatCall | [] => {
        if (!isCall(part) && !hasApproval(part)) return []
        const call = { id: callId(message.id, index, part.toolCallId), saved: part.toolMetadata?.[KEY], part }
        if (part.approval) return { ...call, ...approvalIn(part) }
        return {
          ...call,
          input: part.input,
          result: part.state === 'input-available' ? undefined : (part.output ?? null),
        }
      }),
  )

function withResult(part: ToolPart, output: unknown) {
  if (part.state === 'approval-requested') return decided(part, Object(output))
  return part.state === 'input-available' && !part.approval ? { ...part, state: 'output-available', output } : part
}

function changed(part: ToolPart, { output, saved }: CallChange) {
  const answered = output ? withResult(part, output) : part
  return (saved ? { ...answered, toolMetadata: { ...part.toolMetadata, [KEY]: saved } } : answered) as ToolPart
}

/** The messages with their calls changed. A result is never replaced, and the other messages keep their identity. */
export function withChanges<M extends UIMessage>(
  messages: readonly M[],
  changeOf: (call: ChatCall) => CallChange,
): M[] {
  const calls = new Map<Part, ToolPart>(
    callsIn(messages).map((call) => [call.part, changed(call.part, changeOf(call))]),
  )
  return messages.map((message) => {
    const parts = message.parts.map((part) => calls.get(part) ?? part)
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
