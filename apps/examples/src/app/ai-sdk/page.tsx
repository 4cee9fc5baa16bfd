'use client'

import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport } from 'ai'
import { ClarifierPrompt, OptionPills } from 'clarify-kit'
import { useChatClarification } from 'clarify-kit/ai-sdk'
import { Composer } from './Composer'
import { useSavedMessages } from './useSavedMessages'

const transport = new DefaultChatTransport({ api: '/api/ai-sdk' })

export default function Chat() {
  const chat = useChat({ transport })
  const { session, sendMessage, questionsOf } = useChatClarification(chat)
  useSavedMessages(chat)

  return (
    <main className="chat">
      <div className="messages" ref={(list) => list?.scrollTo(0, list.scrollHeight)}>
        {chat.messages.map(({ id, role, parts }) => (
          <article key={id} data-role={role}>
            {parts.map((part, index) =>
              part.type === 'text' ? (
                <p key={index}>{part.text}</p>
              ) : (
                questionsOf(part).map((question) => (
                  <OptionPills key={question.id} session={session} question={question} />
                ))
              ),
            )}
          </article>
        ))}
        {chat.error && <p role="alert">{chat.error.message || 'The request failed.'}</p>}
      </div>
      <ClarifierPrompt session={session} />
      <Composer onSend={(text) => sendMessage({ text })} />
    </main>
  )
}
