import { useCallback, useEffect, useState, type ReactNode } from 'react'
import type { ClarificationConfig, Outcome, Question } from '../../core'
import { ClarifierPrompt, OptionPills, useClarificationSession, type ClarificationSession } from '../../index'
import { Composer } from './Composer'
import { Facts } from './Facts'

export interface SceneProps<T = unknown> {
  /** Asked at the start. */
  question?: Question<T>
  /** Sent one after another at the start. */
  replies?: string[]
  config?: ClarificationConfig<T>
  /** A line about the scene. */
  note?: string
  /** What stands above the composer. Default: both parts, bare. */
  children?: (session: ClarificationSession<T>) => ReactNode
}

const Turn = ({ text, facts }: { text: string; facts: object }) => (
  <div className="turn">
    <p dir="auto">{text}</p>
    <Facts of={facts} />
  </div>
)

function Take<T>({ question, replies, config, note, children, onRestart }: SceneProps<T> & { onRestart: () => void }) {
  const [turns, setTurns] = useState<Outcome[]>([])
  const [picked, setPicked] = useState<string>()
  const session = useClarificationSession<T>({
    ...config,
    onOutcome: (outcome) => setTurns((turns) => [...turns, outcome]),
    onSelect: ({ label }) => setPicked(label),
    onSelectMany: (options) => setPicked(options.map(({ label }) => label).join(', ')),
  })
  const { ask, reply, status, pending, attemptCount, hesitationCount } = session

  const [lastSent, setLastSent] = useState('')
  const send = useCallback(
    (text: string) => {
      setLastSent(text)
      return reply(text)
    },
    [reply],
  )

  const [script] = useState({ question, replies })
  useEffect(() => {
    if (script.question) ask(script.question)
    void (async () => {
      for (const text of script.replies ?? []) await send(text)
    })()
  }, [script, ask, send])

  return (
    <div className="panel" lang={config?.locale?.code}>
      {note && (
        <p className="note" lang="en">
          {note}
        </p>
      )}
      {turns.map(({ text, kind, rule, provenance, forward }, index) => (
        <Turn
          key={index}
          text={text}
          facts={{ kind, rule, provenance: provenance === 'deterministic' ? null : provenance, forward }}
        />
      ))}
      {pending && <Turn text={lastSent} facts={{ pending }} />}
      <div>
        {children?.(session) ?? (
          <>
            <ClarifierPrompt session={session} />
            <OptionPills session={session} />
          </>
        )}
      </div>
      <Composer onSend={send} />
      <Facts of={{ status, attemptCount, hesitationCount, picked }} />
      {status === 'idle' && turns.length > 0 && (
        <button className="action" lang="en" onClick={onRestart}>
          Restart
        </button>
      )}
    </div>
  )
}

/** A small chat panel that plays its opening, then shows how each reply is read. It restarts when its script changes. */
export function Scene<T>(props: SceneProps<T>) {
  const [take, setTake] = useState(0)
  const key = JSON.stringify([take, props.question, props.replies, props.config?.locale?.code])
  return <Take key={key} {...props} onRestart={() => setTake(take + 1)} />
}
