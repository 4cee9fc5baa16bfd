import { useEffect, useState } from 'react'
import type { Question } from '../../core'
import { ClarifierTranscript, useClarificationSession } from '../../index'
import { Composer } from './Composer'
import { Facts } from './Facts'

export interface ConversationProps {
  /** Asked at the start: one with `ask`, several with `askAll`. */
  questions: Question[]
}

/** The quick start's chat panel. Under the composer is what its host has received. */
export function Conversation({ questions }: ConversationProps) {
  const [received, setReceived] = useState({})
  const session = useClarificationSession({
    onSelect: ({ id }) => setReceived({ picked: id }),
    onAnswers: (answers) => setReceived({ answers: JSON.stringify(answers) }),
  })
  const { ask, askAll, reply } = session

  const [script] = useState(questions)
  useEffect(() => void (script.length > 1 ? askAll(script) : ask(script[0]!)), [script, ask, askAll])

  async function send(text: string) {
    const { forward } = await reply(text)
    if (forward !== null) setReceived({ forward })
  }

  return (
    <div className="panel">
      <ClarifierTranscript session={session} />
      <Composer onSend={send} />
      <Facts of={received} />
    </div>
  )
}
