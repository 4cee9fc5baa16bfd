import { useEffect, useState, type SyntheticEvent } from 'react'
import { ClarifierTranscript, useClarificationSession, type Answers, type Question } from 'clarify-kit'
import 'clarify-kit/styles.css'

const questions: Question[] = [
  {
    id: 'database',
    header: 'Database',
    text: 'Which database should the service use?',
    markers: 'letters',
    allowOther: true,
    options: [
      {
        id: 'postgres',
        label: 'PostgreSQL',
        description: 'Takes many writers, and needs a server.',
        recommended: true,
      },
      { id: 'sqlite', label: 'SQLite', description: 'One file and nothing to install. Writes take turns.' },
    ],
  },
  {
    id: 'queries',
    header: 'Queries',
    text: 'How should the code query it?',
    markers: 'letters',
    options: [
      { id: 'prisma', label: 'Prisma', description: 'A generated client, with a build step.' },
      { id: 'drizzle', label: 'Drizzle', description: 'Typed, and close to SQL.', recommended: true },
    ],
  },
]

export function AgentQuestions() {
  const [draft, setDraft] = useState('')
  const [answers, setAnswers] = useState<Answers | null>()
  const [forwarded, setForwarded] = useState<string | null>(null)
  const session = useClarificationSession({ onForward: (text) => setForwarded(text) })
  const { askAll, reply } = session

  useEffect(() => {
    // It resolves once the review is sent, or to null if the person leaves.
    askAll(questions).then(setAnswers)
  }, [askAll])

  function send(event: SyntheticEvent) {
    event.preventDefault()
    setDraft('')
    void reply(draft)
  }

  return (
    <>
      <ClarifierTranscript session={session} />
      <form onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Try: B, but keep the tests"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      {forwarded && <aside>For your assistant: {forwarded}</aside>}
      {answers !== undefined && <pre>askAll gave {JSON.stringify(answers, null, 2)}</pre>}
    </>
  )
}
