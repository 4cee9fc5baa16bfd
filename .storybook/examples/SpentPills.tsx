import { Fragment, useState } from 'react'
import { OptionPills, useClarificationSession, type AskedQuestion } from 'clarify-kit'
import 'clarify-kit/styles.css'

const optionsOf = (...labels: string[]) => labels.map((label) => ({ id: label, label }))

const room = { text: 'Which room shall I book?', options: optionsOf('Maple room', 'Cedar room') }
const time = { text: 'For when?', options: optionsOf('Morning', 'Afternoon') }

export function SpentPills() {
  // What `ask` returned each time: the question with its id.
  const [asked, setAsked] = useState<AskedQuestion[]>([])
  const session = useClarificationSession({
    onSelect() {
      if (asked.length === 1) setAsked([...asked, session.ask(time)])
    },
  })

  if (asked.length === 0) return <button onClick={() => setAsked([session.ask(room)])}>Book a room</button>
  return asked.map((question) => (
    <Fragment key={question.id}>
      <p>{question.text}</p>
      <OptionPills session={session} question={question} />
    </Fragment>
  ))
}
