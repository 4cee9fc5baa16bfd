import { OptionPills, type ClarificationSession } from 'clarify-kit'
import { CircleAlert } from 'lucide-react'
import { useEffect, useRef, type ReactNode, type RefObject } from 'react'
import { KindIcon } from '../workspace/KindIcon'
import { itemById } from '../workspace/items'
import type { Action } from '../workspace/state'
import type { Message } from './message'
import styles from './Transcript.module.css'

interface TranscriptProps {
  messages: readonly Message[]
  session: ClarificationSession<Action>
  loaded: boolean
  composerRef: RefObject<HTMLElement | null>
  /** Shown above the messages. */
  children: ReactNode
}

/** A list's pills are shown once, under the last message that carries it. */
function listsToShow(messages: readonly Message[]) {
  const ids = messages.map(({ question }) => question?.id)
  return messages.map(({ question }, index) => (index === ids.lastIndexOf(question?.id) ? question : undefined))
}

function iconOf({ id }: { id?: string }) {
  const item = itemById(id)
  return item && <KindIcon kind={item.kind} />
}

export function Transcript({ messages, session, loaded, composerRef, children }: TranscriptProps) {
  const scroller = useRef<HTMLDivElement>(null)
  // The column is reversed, so 0 is its end, and it stays there when the panel is resized or hidden.
  useEffect(() => void scroller.current?.scrollTo({ top: 0 }), [messages.length])

  const lists = listsToShow(messages)

  return (
    <div ref={scroller} className={styles.scroller} tabIndex={0} role="group" aria-label="Messages">
      <div className={styles.column}>
        {children}
        <div role="log" aria-label="Conversation" aria-busy={!loaded} className={styles.log}>
          {messages.map((message, index) => (
            <div key={message.at} className={styles.message} data-from={message.role}>
              <span className="visually-hidden">{message.role === 'user' ? 'You: ' : 'Assistant: '}</span>
              <Text message={message} />
              {lists[index] && (
                <OptionPills
                  session={session}
                  question={lists[index]}
                  renderIcon={iconOf}
                  returnFocusRef={composerRef}
                />
              )}
            </div>
          ))}
        </div>
        <p role="status" className={styles.pending}>
          {session.pending && 'Asking the model…'}
        </p>
      </div>
    </div>
  )
}

function Text({ message: { content, itemIds, error } }: { message: Message }) {
  const icon = error ? <CircleAlert aria-hidden /> : iconOf({ id: itemIds?.[0] })
  return (
    <p className={icon ? styles.result : undefined}>
      {icon}
      <bdi>{content}</bdi>
    </p>
  )
}
