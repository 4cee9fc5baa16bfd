import type { AssistantClient, ThreadMessage } from '@assistant-ui/react'
import { TOOL_NAME } from '../../bridge/contract'
import { callId, withTurnsAgo, type Results, type ToolCall } from '../tool-call/transcript'

interface ThreadCall extends ToolCall {
  messageId: string
  toolCallId: string
}

/** A part's `args` are mended as they stream in, and so may look whole too early. */
function isWhole(argsText: string) {
  try {
    return !!JSON.parse(argsText)
  } catch {
    return false
  }
}

/** The tool's calls, without those of a run that was just stopped: no result would resume it. */
export function callsIn(messages: readonly ThreadMessage[]): ThreadCall[] {
  return withTurnsAgo(messages).flatMap(([{ id: messageId, content, status }, turnsAgo]) =>
    content.flatMap((part, partIndex) => {
      if (part.type !== 'tool-call' || part.toolName !== TOOL_NAME) return []
      const isStopped = status?.type === 'incomplete' && turnsAgo === 0
      if (!isWhole(part.argsText) || (isStopped && part.result === undefined)) return []
      const id = callId(messageId, partIndex, part.toolCallId)
      return { id, input: part.args, result: part.result, turnsAgo, messageId, toolCallId: part.toolCallId }
    }),
  )
}

/** Writes results and text to the thread that is on screen now, with one run at most. */
export async function deliver(aui: AssistantClient, results: Results, text?: string) {
  const threadId = aui.threads.getState().mainThreadId
  const messages = () => aui.thread.getState().messages
  const unwritten = () => callsIn(messages()).filter(({ id, result }) => results.has(id) && result === undefined)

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
    for (const { id, messageId, toolCallId } of unwritten()) {
      aui.thread.message({ id: messageId }).part({ toolCallId }).addToolResult(results.get(id))
    }
  }

  if (text === undefined) return write()

  const { runConfig } = aui.thread.composer().getState()
  const message = { content: [{ type: 'text' as const, text }], runConfig }
  if (!results.size) return aui.thread.append(message)

  // A last result resumes the run, and a sent message cancels waiting calls. With the message already in place, but not
  // sent, neither happens.
  aui.thread.append({ ...message, startRun: false })
  await until(() => messages().at(-1)?.role === 'user')
  write()
  await until(() => !unwritten().length)
  aui.thread.startRun({ parentId: messages().at(-1)!.id, runConfig })
}
