import { useEffect } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const question: Question = {
  options: [
    {
      id: 'minutes',
      label: 'Minutes of the third quarterly planning meeting, with the revised budget',
      sublabel: 'Shared drive / Finance / Planning',
    },
    { id: 'pdf', label: 'quarterly_planning_minutes_final_FINAL_v7_with_comments_from_legal.pdf' },
    { id: 'q3', label: 'Q3' },
  ],
}

export function LongLabels() {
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
