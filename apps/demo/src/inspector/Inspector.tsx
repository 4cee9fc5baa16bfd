import type { SessionState } from 'clarify-kit'
import { Activity } from 'lucide-react'
import { useStore } from 'zustand'
import type { Fallback } from '../model'
import type { App } from '../store'
import styles from './Inspector.module.css'

/** Shows what the kit made of the last message. */
export function Inspector({ app, session, fallback }: { app: App; session: SessionState; fallback: Fallback }) {
  const { turn, events } = useStore(app)
  const type = session.question?.type

  return (
    <section aria-labelledby="inspector" className={styles.inspector}>
      <header>
        <Activity aria-hidden />
        <h2 id="inspector">Inspector</h2>
        <p className={styles.fallback} data-on={fallback.enabled || undefined}>
          <strong>Model fallback {fallback.enabled ? 'on' : 'off'}</strong> <span>{fallback.detail}</span>
        </p>
      </header>
      <div className={styles.columns} tabIndex={0} role="group" aria-label="Details">
        <p className={styles.why}>
          <strong>Why</strong>{' '}
          <span data-field="why">{turn?.why ?? 'Send a message to see how the kit reads it.'}</span>
        </p>
        <Fields
          title="Session"
          fields={{
            status: session.status,
            type: typeof type === 'object' ? type.name : type,
            attempts: session.attemptCount,
            hesitations: session.hesitationCount,
            pending: String(session.pending),
          }}
        />
        <Fields
          title="Last turn"
          fields={{
            kind: turn?.kind,
            rule: turn?.rule,
            provenance: turn?.provenance,
            forward: turn ? JSON.stringify(turn.forward) : undefined,
            gate: turn?.gate,
          }}
        />
        <div>
          <h3 id="events">Events</h3>
          {!events.length && <p className={styles.none}>None yet. Type an answer to a question.</p>}
          <ol aria-labelledby="events" className={styles.events}>
            {events.map((event) => (
              <li key={event.number}>
                {event.name}{' '}
                <span>{'decision' in event ? `${event.decision}, ${Math.round(event.latencyMs)} ms` : event.rule}</span>
              </li>
            ))}
          </ol>
        </div>
      </div>
    </section>
  )
}

function Fields({ title, fields }: { title: string; fields: Record<string, string | number | undefined> }) {
  return (
    <div>
      <h3>{title}</h3>
      <dl>
        {Object.entries(fields).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-field={name}>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}
