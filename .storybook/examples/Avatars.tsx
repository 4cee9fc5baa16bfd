import { useEffect } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const question: Question = {
  text: 'Who should review it?',
  options: [
    { id: 'okafor', label: 'Dana Okafor', sublabel: 'Sales' },
    { id: 'whitfield', label: 'Dana Whitfield', sublabel: 'Legal' },
    { id: 'raman', label: 'Priya Raman', sublabel: 'Design' },
  ],
}

const circle = {
  width: 28,
  borderRadius: '50%',
  background: '#4058e0',
  color: 'white',
  fontSize: 11,
  lineHeight: '28px',
  textAlign: 'center',
} as const

const initialsOf = (name: string) => name.replace(/[^A-Z]/g, '')

export function Avatars() {
  const session = useClarificationSession()
  const { ask } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  return (
    <>
      <ClarifierPrompt session={session} />
      <OptionPills session={session} renderIcon={({ label }) => <span style={circle}>{initialsOf(label)}</span>} />
    </>
  )
}
