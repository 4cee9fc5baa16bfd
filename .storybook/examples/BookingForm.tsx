import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Answers } from 'clarify-kit'
import 'clarify-kit/styles.css'

export function BookingForm() {
  const [draft, setDraft] = useState('')
  const [answers, setAnswers] = useState<Answers | null>()
  const session = useClarificationSession()
  const { askAll, reply } = session

  useEffect(() => {
    askAll([
      {
        id: 'room',
        header: 'Room',
        text: 'Which room?',
        defaultIds: ['maple'],
        options: [
          { id: 'maple', label: 'Maple' },
          { id: 'hall', label: 'Great hall' },
        ],
      },
      {
        id: 'layout',
        header: 'Layout',
        text: 'How should the chairs stand?',
        when: { questionId: 'room', optionIds: ['hall'] },
        options: [
          { id: 'rows', label: 'Rows', preview: 'o o o o\no o o o' },
          { id: 'circle', label: 'Circle', preview: '  o o\no     o\n  o o' },
        ],
      },
      { id: 'seats', header: 'Seats', text: 'How many seats?', input: { kind: 'number', min: 1, max: 40 } },
      { id: 'sign', header: 'Sign', text: 'What should the door say?', input: { kind: 'text' }, skippable: true },
    ]).then(setAnswers)
  }, [askAll])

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
          placeholder="Try: the default"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Reply</button>
      </form>
      {answers !== undefined && <pre>askAll gave {JSON.stringify(answers, null, 2)}</pre>}
    </>
  )
}
