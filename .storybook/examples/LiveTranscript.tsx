import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const question: Question = {
  text: 'Which room shall I book?',
  options: [
    { id: 'maple', label: 'Maple room', sublabel: '4 seats' },
    { id: 'cedar', label: 'Cedar room', sublabel: '8 seats' },
    { id: 'birch', label: 'Birch room', sublabel: '20 seats' },
  ],
}

export function LiveTranscript() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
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
          placeholder="Try: hmm"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
