// Three real sessions. take.js types into them, so all that the kit says in the picture is what it says.
import { OptionPills, useClarificationSession, type ClarificationSession } from 'clarify-kit'
import 'clarify-kit/styles.css'
import { Fragment, useEffect, useEffectEvent, useState } from 'react'
import { createRoot } from 'react-dom/client'

const optionsOf = (...labels: string[]) => labels.map((label) => ({ id: label.toLowerCase(), label }))

const SCENES: Record<string, (session: ClarificationSession) => unknown> = {
  'A list': ({ ask }) =>
    ask({
      text: 'Which room shall I book?',
      exhaustive: true,
      options: [
        { id: 'maple', label: 'Maple', sublabel: '4 seats' },
        { id: 'cedar', label: 'Cedar', sublabel: '10 seats' },
        { id: 'birch', label: 'Birch', sublabel: '20 seats' },
      ],
    }),
  'An approval': ({ askApproval }) =>
    askApproval({ source: 'Build agent', text: 'Run this?', details: 'rm -rf build' }),
  'A form': ({ askAll }) =>
    askAll([
      { id: 'database', header: 'Database', text: 'Which database?', options: optionsOf('SQLite', 'Postgres') },
      { id: 'queries', header: 'Queries', text: 'Which query library?', options: optionsOf('Prisma', 'Drizzle') },
    ]),
}

function Scene({ title }: { title: string }) {
  const [result, setResult] = useState('')
  const session = useClarificationSession({
    onSelect: ({ id }) => setResult(`onSelect: ${id}`),
    onApproval: ({ allowed, note }) => setResult(`allowed: ${allowed}\nnote: ${note}`),
    onAnswers: (answers) =>
      setResult(
        Object.entries(answers)
          .map(([id, { optionIds }]) => `${id}: ${optionIds}`)
          .join('\n'),
      ),
  })
  const start = useEffectEvent(() => void SCENES[title]!(session))
  useEffect(() => start(), [])

  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {session.transcript.map(({ at, from, text, question }) => (
        <Fragment key={at}>
          <p className={from}>{text}</p>
          {question && <OptionPills session={session} question={question} />}
        </Fragment>
      ))}
      {result && <output>{result}</output>}
      <form action={(fields) => void session.reply(String(fields.get('reply')))}>
        <input name="reply" />
      </form>
    </section>
  )
}

createRoot(document.querySelector('main')!).render(
  Object.keys(SCENES).map((title) => <Scene key={title} title={title} />),
)
