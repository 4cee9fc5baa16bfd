import { useEffect } from 'react'
import { ClarifierPrompt, OptionPills, useClarificationSession, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const question: Question = {
  text: 'أيّ ملف تقصد؟',
  options: [
    { id: 'budget', label: 'تقرير الميزانية' },
    { id: 'notes', label: 'C++ notes' },
    { id: 'calendar', label: 'التقويم' },
  ],
}

export function RightToLeft() {
  const session = useClarificationSession()
  const { ask } = session

  useEffect(() => {
    ask(question)
  }, [ask])

  return (
    <div dir="rtl">
      <ClarifierPrompt session={session} />
      <OptionPills session={session} />
    </div>
  )
}
