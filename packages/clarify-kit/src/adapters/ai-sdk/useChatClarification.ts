import type { AbstractChat, ChatRequestOptions, UIMessage } from 'ai'
import { useMemo, useRef } from 'react'
import type { ClarificationSession } from '../../react/useClarificationSession'
import type { AskedQuestion } from '../../session/types'
import type { Results } from '../tool-call/transcript'
import { useToolCalls, type ToolCallConfig } from '../tool-call/useToolCalls'
import { awaitsBrowser, callsIn, withResults, type Part } from './messages'

/** The part of `useChat`'s result that the kit uses. */
interface Chat<M extends UIMessage> extends Pick<AbstractChat<M>, 'id' | 'messages' | 'status' | 'sendMessage'> {
  setMessages: (update: (messages: M[]) => M[]) => void
}

/** What `useChatClarification` returns. */
export interface ChatClarification<M extends UIMessage = UIMessage> {
  /** For `<ClarifierPrompt>` and `<OptionPills>`. */
  session: ClarificationSession
  /**
   * Use it in place of the chat's own `sendMessage`. The session reads text first, and what it does not use goes to the
   * model. For text it resolves once the text is read, not once the model has answered.
   */
  sendMessage: AbstractChat<M>['sendMessage']
  /**
   * The list that a message's part shows, for `<OptionPills question>`. Null for any other part, or until it is asked.
   * Of several questions it is the live one, or else the last.
   */
  questionOf: (part: Part) => AskedQuestion | null
  /** All the lists that a part has asked so far, so that each of several questions keeps its pills. */
  questionsOf: (part: Part) => AskedQuestion[]
}

/** Joins `useChat` to a session: asks each call of the `clarify` tool, gives it one result, and lets the model go on. */
export function useChatClarification<M extends UIMessage>(
  chat: Chat<M>,
  config: ToolCallConfig = {},
): ChatClarification<M> {
  type Message = Parameters<typeof chat.sendMessage>[0]
  const callsByPart = useMemo(() => callsIn(chat.messages), [chat.messages])
  const calls = useMemo(() => [...callsByPart.values()], [callsByPart])
  /** A request that a click causes needs the same headers and body as a typed one. */
  const lastSend = useRef<{ metadata?: unknown; options?: ChatRequestOptions }>({})

  // Unlike `addToolOutput`, this never sets off the host's `sendAutomaticallyWhen`, which would be a second request.
  function write(results: Results) {
    let last: M | undefined
    chat.setMessages((messages) => {
      const written = withResults(messages, results)
      last = written.at(-1)
      return written
    })
    return last
  }

  async function deliver(results: Results, text?: string) {
    const { metadata, options } = lastSend.current
    const last = write(results)
    if (text !== undefined) await chat.sendMessage({ text, metadata } as Message, options)
    else if (last && !awaitsBrowser(last)) await chat.sendMessage(undefined, options)
  }

  const busy = chat.status === 'submitted' || chat.status === 'streaming'
  const { session, bridge, questionsFor } = useToolCalls(chat.id, { calls, busy, deliver }, config)

  async function sendMessage(message?: Message, options?: ChatRequestOptions) {
    lastSend.current = { metadata: message?.metadata, options }
    const { text, files, messageId } = (message ?? {}) as {
      text?: string
      files?: { length: number }
      messageId?: string
    }
    if (text !== undefined && !files?.length && messageId === undefined) return void (await session.reply(text))

    // An attachment, an edit or a retry is no answer to a question, and reaches the model whole.
    write(bridge.closeCalls())
    await chat.sendMessage(message, options)
  }

  const questionsOf = (part: Part) => questionsFor(callsByPart.get(part))

  function questionOf(part: Part) {
    const questions = questionsOf(part)
    return questions.find(({ id }) => id === session.question?.id) ?? questions.at(-1) ?? null
  }

  return { session, sendMessage, questionOf, questionsOf }
}
