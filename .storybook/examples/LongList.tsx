import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const shops = ['Harbour', 'Northgate', 'Linden', 'Foundry', 'Meadow']
const things = ['Desk lamp', 'Kettle', 'Backpack', 'Headphones', 'Notebook', 'Umbrella', 'Teapot', 'Monitor arm']

const question: Question = {
  text: 'Which order is it about?',
  pageSize: 8,
  markers: 'numbers',
  options: shops.flatMap((shop) =>
    things.map((thing) => ({ id: `${thing} from ${shop}`, label: thing, sublabel: shop })),
  ),
}

export function LongList() {
  const [draft, setDraft] = useState('')
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onForward: (text) => setResult(`For your assistant: ${text}`),
    onSelect: (option) => setResult(`Picked: ${option.id}`),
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
          placeholder="Try: the kettle"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {result && <aside>{result}</aside>}
    </>
  )
}
