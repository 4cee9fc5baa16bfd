import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Outcome, type Question, type Resolver } from 'clarify-kit'
import 'clarify-kit/styles.css'

const question: Question = {
  text: 'Where shall we meet?',
  options: [
    { id: 'library', label: 'Library' },
    { id: 'cafeteria', label: 'Cafeteria' },
    { id: 'workshop', label: 'Workshop' },
  ],
}

const slowly = (answer: object) => new Promise((resolve) => setTimeout(resolve, 600, answer))

// No model runs here: each of these gives the same answer, whatever was typed.
// In your app, pass createHttpResolver({ url: '/api/clarify', enabled: true }) from 'clarify-kit/core'.
const standIns: Record<string, Resolver> = {
  'is sure of Library': () => slowly({ decision: 'select', choiceId: 'library', confidence: 0.9 }),
  'leans to Library': () => slowly({ decision: 'select', choiceId: 'library', confidence: 0.6 }),
  abstains: () => slowly({ decision: 'abstain', choiceId: null, confidence: 0.9 }),
  fails: () => Promise.reject(new Error('The model is down.')),
  'never answers': () => new Promise(() => {}),
}

export function ModelFallback() {
  const [standIn, setStandIn] = useState('is sure of Library')
  const [draft, setDraft] = useState('')
  const [outcome, setOutcome] = useState<Outcome>()
  const session = useClarificationSession({
    resolver: standIns[standIn],
    resolverTimeoutMs: 600_000, // long enough to look at the wait; leave it out in your app
    selectThreshold: 0.75, // without it, a model only suggests
    onOutcome: setOutcome,
  })
  const { ask, reply, pending } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  async function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    await reply(draft)
  }

  return (
    <>
      <label>
        A scripted stand-in, not a real model, that
        <select value={standIn} onChange={(event) => setStandIn(event.target.value)}>
          {Object.keys(standIns).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <ClarifierTranscript session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Try: the quiet one"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      <dl>
        <dt>session.pending</dt>
        <dd>{String(pending)}</dd>
        {outcome && (
          <>
            <dt>outcome.kind</dt>
            <dd>{outcome.kind}</dd>
            <dt>outcome.provenance</dt>
            <dd>{outcome.provenance}</dd>
          </>
        )}
      </dl>
    </>
  )
}
