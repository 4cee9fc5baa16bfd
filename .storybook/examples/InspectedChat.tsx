import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Outcome, type Question } from 'clarify-kit'
import { explainReading } from 'clarify-kit/core'
import 'clarify-kit/styles.css'

const question: Question = {
  options: [
    { id: 'budget', label: 'Budget report', sublabel: 'Docs' },
    { id: 'travel', label: 'Travel report', sublabel: 'Notes' },
    { id: 'calendar', label: 'Team calendar', sublabel: 'Panels' },
    { id: 'archive', label: 'Archive', sublabel: 'Offline', disabled: true },
  ],
}

export function InspectedChat() {
  const [draft, setDraft] = useState('')
  const [outcome, setOutcome] = useState<Outcome>()
  const [picked, setPicked] = useState('nothing yet')
  const session = useClarificationSession({
    onOutcome: setOutcome,
    onSelect: (option, { replaces }) => setPicked(replaces ? `${option.id}, in place of ${replaces.id}` : option.id),
  })
  const { ask, reply, status, attemptCount } = session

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
      <ClarifierTranscript session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Type a reply"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      <dl>
        {outcome && (
          <>
            <dt>outcome.kind</dt>
            <dd>{outcome.kind}</dd>
            <dt>why</dt>
            <dd>{explainReading(outcome)}</dd>
            <dt>outcome.forward</dt>
            <dd>{JSON.stringify(outcome.forward)}</dd>
          </>
        )}
        <dt>session.status</dt>
        <dd>{status}</dd>
        <dt>session.attemptCount</dt>
        <dd>{attemptCount}</dd>
        <dt>onSelect got</dt>
        <dd>{picked}</dd>
      </dl>
    </>
  )
}
