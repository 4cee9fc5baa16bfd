import { useEffect, useRef } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const question: Question = {
  text: 'Which room shall I book?',
  options: [
    { id: 'maple', label: 'Maple room', sublabel: '4 seats' },
    { id: 'cedar', label: 'Cedar room', sublabel: '8 seats' },
    { id: 'birch', label: 'Birch room', sublabel: '20 seats' },
  ],
}

export function RichTextComposer() {
  const session = useClarificationSession()
  const { ask } = session
  const editor = useRef<HTMLDivElement>(null)

  useEffect(() => {
    ask(question)
  }, [ask])

  return (
    <>
      <ClarifierPrompt session={session} />
      <OptionPills session={session} returnFocusRef={editor} />
      <div ref={editor} role="textbox" aria-label="Draft" contentEditable />
    </>
  )
}
