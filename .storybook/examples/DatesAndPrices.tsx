import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

// A fixed clock, so that this example's dates never age. Leave `now` out in your app.
const now = () => new Date('2026-03-20T12:00').getTime()

const question: Question = {
  text: 'Which order is it about? Today is Friday, March 20.',
  options: [
    { id: 'lamp', label: 'Desk lamp', sublabel: 'Mar 19 · $40' },
    { id: 'kettle', label: 'Kettle', sublabel: 'Mar 11 · $25' },
    { id: 'notebook', label: 'Notebook', sublabel: 'Feb 24 · $6' },
    // Where the pill does not show a date or a price, give them as facts.
    { id: 'gift', label: 'Gift card', facts: { date: '2026-01-08', price: 100 } },
  ],
}

export function DatesAndPrices() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    now,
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
          placeholder="Try: the one from last week"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
