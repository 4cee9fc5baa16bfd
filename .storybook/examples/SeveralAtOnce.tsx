import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const question: Question = {
  text: 'Which two or three extras would you like?',
  multiple: true,
  min: 2,
  max: 3,
  options: [
    { id: 'coffee', label: 'Coffee' },
    { id: 'projector', label: 'Projector' },
    { id: 'whiteboard', label: 'Whiteboard' },
    { id: 'lunch', label: 'Lunch' },
  ],
}

export function SeveralAtOnce() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    onSelectMany: (options) => setResult(`Picked: ${options.map(({ label }) => label).join(', ')}`),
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
          placeholder="Try: first and third"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
