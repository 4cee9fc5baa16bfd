import { useEffect, useState, type ReactNode } from 'react'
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

function Turn({ outcome: { text, kind, rule, provenance, forward } }: { outcome: Outcome }) {
  return (
    <div className="turn">
      <p dir="auto">{text}</p>
      <Facts
        testId="turn"
        of={{ kind, rule, provenance: provenance === 'deterministic' ? null : provenance, forward }}
      />
    </div>
  )
}

function Take<T>({ question, replies, config, note, children, onRestart }: SceneProps<T> & { onRestart: () => void }) {
  const [turns, setTurns] = useState<Outcome[]>([])
  const [picked, setPicked] = useState<string>()
  const session = useClarificationSession<T>({
    ...config,
    onOutcome: (outcome) => setTurns((turns) => [...turns, outcome]),
    onSelect: ({ label }) => setPicked(label),
    onSelectMany: (options) => setPicked(options.map(({ label }) => label).join(', ')),
  })
  const { ask, reply, status, attemptCount, hesitationCount } = session

  const [script] = useState({ question, replies })
  useEffect(() => {
    if (script.question) ask(script.question)
    void (async () => {
      for (const text of script.replies ?? []) await reply(text)
    })()
  }, [script, ask, reply])

  return (
    <div className="panel" lang={config?.locale?.code}>
      {note && (
        <p className="note" lang="en">
          {note}
        </p>
      )}
      {turns.map((outcome, index) => (
        <Turn key={index} outcome={outcome} />
      ))}
      <div>
        {children?.(session) ?? (
          <>
            <ClarifierPrompt session={session} />
            <OptionPills session={session} />
          </>
        )}
      </div>
      <Composer onSend={reply} />
      <Facts testId="session" of={{ status, attemptCount, hesitationCount, picked }} />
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
