import { useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type AskedQuestion, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

type Message = { text?: string; question?: AskedQuestion }

const room: Question = {
  text: 'Which room shall I book?',
  options: [
    { id: 'maple', label: 'Maple room' },
    { id: 'cedar', label: 'Cedar room' },
  ],
}

const time: Question = {
  text: 'For when?',
  options: [
    { id: 'morning', label: 'Morning' },
    { id: 'afternoon', label: 'Afternoon' },
  ],
}

export function ListInEachMessage() {
  const [draft, setDraft] = useState('')
  const [messages, setMessages] = useState<Message[]>([])
  const add = (message: Message) => setMessages((earlier) => [...earlier, message])

  const session = useClarificationSession({
    onForward: (text) => add({ text: `For your assistant: ${text}` }),
    onSelect(option, { question }) {
      if (question.text === room.text) askInMessage(time)
      else add({ text: `Booked for the ${option.id}.` })
    },
  })

  // The message keeps what `ask` returns, which is the question with its id.
  function askInMessage(question: Question) {
    add({ question: session.ask(question) })
  }

  function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    void session.reply(draft)
  }

  return (
    <>
      {messages.length === 0 && <button onClick={() => askInMessage(room)}>Book a room</button>}
      {messages.map(({ text, question }, index) =>
        question ? (
          <ClarifierTranscript key={index} session={session} question={question} />
        ) : (
          <p key={index}>{text}</p>
        ),
      )}
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Type a reply"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
    </>
  )
}
