import { useClarificationSession } from 'clarify-kit'
import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { Clarify } from '@/components/ui/clarify'

const rooms = [
  { id: 'maple', label: 'Maple', sublabel: '4 seats', preview: 'First floor, garden side' },
  { id: 'cedar', label: 'Cedar', sublabel: '10 seats', recommended: true },
]
const extras = ['Projector', 'Coffee'].map((label) => ({ id: label, label }))

function Chat() {
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onSelect: ({ label }) => setResult(`Picked ${label}`),
    onApproval: ({ allowed }) => setResult(allowed ? 'Allowed' : 'Denied'),
    onAnswers: (answers) => setResult(`Sent ${Object.values(answers).flatMap(({ optionIds }) => optionIds)}`),
    onForward(text) {
      if (text === 'list') session.ask({ options: rooms })
      if (text === 'approval')
        void session.askApproval({ source: 'Build agent', details: `rm -r ${'build/'.repeat(20)}` })
      if (text !== 'form') return
      void session.askAll([
        { id: 'room', header: 'Room', text: 'Which room?', options: rooms },
        { id: 'extras', header: 'Extras', text: 'What should be set up?', options: extras, multiple: true },
      ])
    },
  })

  return (
    <>
      <h1>Rooms</h1>
      <Clarify session={session} />
      <form action={(fields) => void session.reply(String(fields.get('message')))}>
        <input name="message" aria-label="Message" className="h-9 w-full rounded-md border px-3" />
      </form>
      <p id="result">{result}</p>
    </>
  )
}

createRoot(document.querySelector('main')!).render(<Chat />)
