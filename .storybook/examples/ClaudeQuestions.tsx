import { useEffect, useState } from 'react'
import { ClarifierTranscript, useClarificationSession } from 'clarify-kit'
import { answersForClaude, questionsFromClaude } from 'clarify-kit/agents'
import 'clarify-kit/styles.css'

// A sample of what the agent passes to its AskUserQuestion tool, and the id of that call.
const toolUseID = 'call-1'
const input = {
  questions: [
    {
      header: 'Old route',
      question: 'What should happen to the old route?',
      multiSelect: false,
      options: [
        { label: 'Redirect it', description: 'Saved links keep working.' },
        { label: 'Remove it', description: 'Saved links get a 404.' },
      ],
    },
  ],
}

export function ClaudeQuestions() {
  const [result, setResult] = useState('')
  const session = useClarificationSession()
  const { askAll } = session

  useEffect(() => {
    askAll(questionsFromClaude(input, toolUseID)).then((answers) => {
      // In an app, canUseTool returns the whole of this as `updatedInput`.
      const updatedInput = answers && answersForClaude(input, answers)
      setResult(updatedInput ? JSON.stringify(updatedInput.answers, null, 2) : 'no answer')
    })
  }, [askAll])

  return (
    <>
      <ClarifierTranscript session={session} />
      {result && <pre>The agent gets {result}</pre>}
    </>
  )
}
