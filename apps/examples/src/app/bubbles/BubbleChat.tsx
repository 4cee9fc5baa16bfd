import { ChatContainer, Message, MessageInput, MessageList } from '@chatscope/chat-ui-kit-react'
import '@chatscope/chat-ui-kit-styles/dist/default/styles.min.css'
import { OptionPills, useClarificationSession, type TranscriptLine } from 'clarify-kit'
import { buildChatContext } from 'clarify-kit/core'
import { useState } from 'react'
import { askAssistant } from './assistant'

export function BubbleChat() {
  // The session's transcript has all that the person types, so only the assistant's messages are kept here.
  const [answers, setAnswers] = useState<TranscriptLine[]>([])

  const session = useClarificationSession({
    context: () => buildChatContext(answers.map(({ text }) => ({ role: 'assistant', content: text }))),
    onSelect: (option) => say(`${option.label} is yours.`),
    async onForward(text) {
      const { answer, options } = await askAssistant(text)
      say(answer)
      if (options) session.ask({ options, request: text })
    },
  })

  function say(text: string) {
    const at = session.store.stamp()
    setAnswers((earlier) => [...earlier, { at, from: 'kit', text }])
  }

  const lines = [...session.transcript, ...answers].sort((a, b) => a.at - b.at)

  return (
    <ChatContainer>
      <MessageList role="log">
        {lines.map(({ at, from, text, question }) => (
          <Message key={at} model={{ direction: from === 'person' ? 'outgoing' : 'incoming', position: 'single' }}>
            <Message.CustomContent>
              <p>{text}</p>
              {question && <OptionPills session={session} question={question} />}
            </Message.CustomContent>
          </Message>
        ))}
      </MessageList>
      <MessageInput attachButton={false} placeholder="Try: book a room" onSend={(_, text) => session.reply(text)} />
    </ChatContainer>
  )
}
