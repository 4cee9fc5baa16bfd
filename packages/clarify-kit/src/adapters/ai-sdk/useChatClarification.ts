import type { AbstractChat, ChatRequestOptions, UIMessage } from 'ai'
import { useMemo, useState } from 'react'
import { useBridge, type BridgeConfig } from '../../bridge/react/useBridge'
import type { ClarificationSession } from '../../react/useClarificationSession'
import type { AskedQuestion } from '../../session/types'
import { callsIn, waitingIn, withWaiting, type Part } from './messages'
import { createSender, typedIn, type Chat, type Draft } from './sender'
import { shownIn } from './shown'

/** What `useChatClarification` returns. */
export interface ChatClarification<M extends UIMessage = UIMessage> {
  /** For `<OptionPills>` and `<ClarifierPrompt>`. */
  session: ClarificationSession
  /**
   * Render these in place of the chat's own, and leave out `<ClarifierPrompt>`. They have all that the person typed, in
   * their words, and all that the kit said. They are only for showing: save and send the chat's own.
   */
  messages: M[]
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

/** Joins `useChat` to a session: asks each `clarify` call and tool approval, answers it once, and lets the model go on. */
export function useChatClarification<M extends UIMessage>(
  chat: Chat<M>,
  config: BridgeConfig = {},
): ChatClarification<M> {
  const [sender] = useState(createSender)
  const calls = useMemo(() => callsIn(chat.messages), [chat.messages])
  const bridge = useBridge(
    chat.id,
    {
      calls,
      busy: chat.status === 'submitted' || chat.status === 'streaming',
      takesCorrections: true,
      messageIds: chat.messages.map(({ id }) => id),
      deliver: (delivery) => sender.deliver(chat, delivery),
      save: (id, saved) => sender.save(chat, id, saved),
      waiting: waitingIn(chat.messages),
      saveWaiting: (texts) => chat.setMessages((messages) => withWaiting(messages, texts)),
    },
    config,
  )
  const { session } = bridge
  const { messages, lists } = useMemo(() => shownIn(chat.messages, calls, bridge), [chat.messages, calls, bridge])

  async function sendMessage(message?: Parameters<typeof chat.sendMessage>[0], options?: ChatRequestOptions) {
    const draft = (message ?? undefined) as Draft | undefined
    sender.remember(draft, options)
    const text = typedIn(draft)
    if (text === undefined) await sender.sendWhole(chat, bridge.closeCalls(), draft)
    else await bridge.send(text)
  }

  function questionsOf(part: Part) {
    const [list, call] = [lists.get(part), calls.find((call) => call.part === part)]
    return list ? [list] : call ? bridge.questionsOf(call.id) : []
  }

  function questionOf(part: Part) {
    const questions = questionsOf(part)
    return questions.find(({ id }) => id === session.question?.id) ?? questions.at(-1) ?? null
  }

  return { session, messages: messages as M[], sendMessage, questionOf, questionsOf }
}
