import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Question } from 'clarify-kit'
import { buildChatContext, type ChatMessage } from 'clarify-kit/core'
import 'clarify-kit/styles.css'

const question: Question = {
  options: [
    { id: 'd', label: 'Links Panel D' },
    { id: 'e', label: 'Links Panel E' },
  ],
}

// Your chat so far. In an app, this is the state that you render.
const messages: ChatMessage[] = [
  { role: 'user', content: 'open the budget' },
  { role: 'assistant', content: 'Here it is.', openedPanel: { title: 'Budget' } },
  { role: 'user', content: 'save it' },
  { role: 'assistant', content: 'I could not.', error: 'The file is locked by another editor.' },
]

export function ChatAnswers() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    context: () => buildChatContext(messages),
    onSelect: (option) => setResult(`Picked: ${option.label}`),
  })
  const { ask, reply } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    void reply(draft)
  }

  return (
    <>
      <ClarifierTranscript session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Try: is Panel F in the list?"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
