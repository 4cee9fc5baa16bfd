import { useEffect } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'

const question: Question = {
  text: 'Which room shall I book?',
  options: [
    { id: 'maple', label: 'Maple room', sublabel: '4 seats' },
    { id: 'cedar', label: 'Cedar room', sublabel: '8 seats' },
    { id: 'birch', label: 'Birch room', sublabel: '20 seats' },
  ],
}

export function Unstyled() {
  const session = useClarificationSession()
  const { ask } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  return (
    <>
      <ClarifierPrompt session={session} />
      <OptionPills session={session} />
    </>
  )
}
