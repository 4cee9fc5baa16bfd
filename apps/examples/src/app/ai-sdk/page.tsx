'use client'

import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport } from 'ai'
import { OptionPills } from 'clarify-kit'
import { useChatClarification } from 'clarify-kit/ai-sdk'
import { Status } from '../Status'
import { Composer } from './Composer'
import { retryOf } from './retry'
import { useSavedMessages } from './useSavedMessages'

const transport = new DefaultChatTransport({ api: '/api/ai-sdk' })

export default function Chat() {
  const chat = useChat({ transport })
  const { messages, session, sendMessage, questionsOf } = useChatClarification(chat)
  useSavedMessages(chat)

  const isBusy = chat.status === 'submitted' || chat.status === 'streaming'

  return (
    <main className="chat">
      <div className="messages" role="log" ref={(list) => list?.scrollTo(0, list.scrollHeight)}>
        {messages.map(({ id, role, parts }) => (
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
        <Status isBusy={isBusy} hasFailed={!!chat.error} onRetry={retryOf({ ...chat, sendMessage })} />
      </div>
      <Composer onSend={(text) => sendMessage({ text })} onStop={isBusy ? chat.stop : undefined} />
    </main>
  )
}
