import { useEffect, type CSSProperties } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

// Set these on any ancestor, here or in a style sheet.
const brand = { '--clarify-accent': '#0b7a5c', '--clarify-radius': '0.375rem', '--clarify-gap': '0.25rem' }

const question: Question = {
  text: 'Which extras would you like?',
  multiple: true,
  options: [
    { id: 'coffee', label: 'Coffee' },
    { id: 'projector', label: 'Projector' },
    { id: 'lunch', label: 'Lunch' },
  ],
}

export function BrandColours() {
  const session = useClarificationSession()
  const { ask } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  return (
    <div style={brand as CSSProperties}>
      <ClarifierPrompt session={session} />
      <OptionPills session={session} />
    </div>
  )
}
