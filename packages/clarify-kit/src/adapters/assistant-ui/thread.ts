import type { AssistantClient, ThreadMessage, ToolCallMessagePart } from '@assistant-ui/react'
import { TOOL_NAME } from '../../bridge/contract'
import type { AgentCall, Delivery } from '../../bridge/types'
import { callId, callsAmong, KEY } from '../tool-call/calls'
import { callOf, responseTo, type Request } from './requests'

/** How long a runtime gets to resume by itself, before text that has waited is sent. */
const RESUME_MS = 1000

export interface ThreadCall extends AgentCall {
  messageId: string
  partIndex: number
  toolCallId: string
  toolName: string
  /** What assistant-ui itself asks, where this is no call of the kit's tool. */
  asks?: Request
}

/** A part's `args` are mended as they stream in, and so may look whole too early. */
function isWhole(argsText: string) {
  try {
    return !!JSON.parse(argsText)
  } catch {
    return false
  }
}

export const memoOf = ({ metadata }: ThreadMessage) => metadata.custom[KEY]

const savedIn = ({ unstable_interactions: log }: ToolCallMessagePart): unknown =>
  log?.entries.map(({ payload }) => Object(payload)[KEY]).findLast(Boolean)

const textOf = ({ content }: ThreadMessage) =>
  content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n')

/** The tool's calls and assistant-ui's own requests, without those of a run that was just stopped: no result would resume it. */
export const callsIn = (messages: readonly ThreadMessage[]): ThreadCall[] =>
  callsAmong(
    messages,
    (message) => ({ text: textOf(message), memo: memoOf(message) }),
    ({ id: messageId, content, status }, isLastTurn) =>
      content.flatMap((part, partIndex): ThreadCall | [] => {
        if (part.type !== 'tool-call') return []
        const { toolCallId, toolName, args, argsText, result, approval: asks } = part
        const call = toolName === TOOL_NAME && !asks ? isWhole(argsText) && { input: args, result } : callOf(part)
        const isStopped = status?.type === 'incomplete' && isLastTurn
        // A request that a message has followed can no longer be answered.
        if (!call || ((isStopped || (asks && !isLastTurn)) && call.result === undefined)) return []
        const id = callId(messageId, partIndex, toolCallId)
        return { ...call, id, saved: savedIn(part), messageId, partIndex, toolCallId, toolName, asks }
      }),
  )

const partOf = (aui: AssistantClient, { messageId, toolCallId }: ThreadCall) =>
  aui.thread.message({ id: messageId }).part({ toolCallId })

/** assistant-ui keeps a call's interactions with it in the history, and never shows them to a model. */
export const save = (aui: AssistantClient, call: ThreadCall, saved: object) =>
  partOf(aui, call).unstable_recordInteraction?.({ type: 'action', payload: { [KEY]: saved } })

/** Writes results and text to the thread that is on screen now, with one run at most. */
export async function deliver(aui: AssistantClient, { results, text, memo }: Delivery) {
  const threadId = aui.threads.getState().mainThreadId
  const messages = () => aui.thread.getState().messages
  const unwritten = () => callsIn(messages()).filter(({ id, result }) => results[id] && result === undefined)

  /** Runtimes take a change in their own time, and the next step must find it made, in the same thread. */
  const until = (isMade: () => boolean) =>
    new Promise<void>((resolve) => {
      const check = () => {
        if (aui.threads.getState().mainThreadId !== threadId || !isMade()) return
        unsubscribe()
        resolve()
      }
      const unsubscribe = aui.subscribe(check)
      check()
    })

  function write() {
    for (const call of unwritten()) if (!call.asks) partOf(aui, call).addToolResult(results[call.id])
  }

  if (text === undefined) {
    const requests = unwritten().filter(({ asks }) => asks)
    write()
    if (!requests.length) return
    const resumed = until(() => aui.thread.getState().isRunning)
    for (const call of requests)
      await partOf(aui, call).respondToToolApproval(responseTo(call.asks!, results[call.id]!))
    return Promise.race([resumed, new Promise((resolve) => setTimeout(resolve, RESUME_MS))])
  }

  const { runConfig } = aui.thread.composer().getState()
  const message = {
    content: [{ type: 'text' as const, text }],
    runConfig,
    ...(memo && { metadata: { custom: { [KEY]: memo } } }),
  }
  if (!Object.keys(results).length) return aui.thread.append(message)

  // A last result resumes the run, and a sent message cancels waiting calls. With the message already in place, but not
  // sent, neither happens.
  aui.thread.append({ ...message, startRun: false })
  await until(() => messages().at(-1)?.role === 'user')
  write()
  await until(() => !unwritten().length)
  aui.thread.startRun({ parentId: messages().at(-1)!.id, runConfig })
}
