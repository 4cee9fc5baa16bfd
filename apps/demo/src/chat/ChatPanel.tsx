import type { ClarificationSession } from 'clarify-kit'
import { ChevronRight, RotateCcw, Sparkles } from 'lucide-react'
import { useRef, type MouseEvent } from 'react'
import { useStore } from 'zustand'
import type { OnDevice } from '../similarity/on-device'
import { paraphrasesFor } from '../similarity/paraphrases'
import { SimilaritySwitch } from '../similarity/SimilaritySwitch'
import type { App } from '../store'
import { itemById } from '../workspace/items'
import { KindIcon } from '../workspace/KindIcon'
import type { Action } from '../workspace/state'
import styles from './ChatPanel.module.css'
import { Composer } from './Composer'
import { conversationOf } from './message'
import { resetChat } from './saved'
import { suggestionsFor } from './suggestions'
import { Transcript } from './Transcript'

interface ChatPanelProps {
  app: App
  session: ClarificationSession<Action>
  send: (text: string) => Promise<void>
  onDevice: OnDevice
  /** Brings the open page into view, on a screen too narrow for both. */
  onViewPage: () => void
}

export function ChatPanel({ app, session, send, onDevice, onViewPage }: ChatPanelProps) {
  const { loaded, workspace, messages: own } = useStore(app)
  const messages = conversationOf(own, session.transcript)
  const composerRef = useRef<HTMLTextAreaElement>(null)
  const open = itemById(workspace.openId)
  const takesParaphrases = useStore(onDevice, ({ status }) => status === 'ready')
  const suggestions = [...(takesParaphrases ? paraphrasesFor(session) : []), ...suggestionsFor(session, workspace)]

  function suggest(event: MouseEvent, text: string) {
    // The second half of a double click would land on the next suggestion.
    if (event.detail > 1) return
    // This button is about to go. On a touch screen, focus in the composer would raise the keyboard.
    if (event.detail === 0 || matchMedia('(pointer: fine)').matches) composerRef.current?.focus()
    void send(text)
  }

  return (
    <section aria-labelledby="assistant" className={styles.panel}>
      <header className={styles.header}>
        <Sparkles aria-hidden />
        <h2 id="assistant">Assistant</h2>
        <button className="quiet-button" onClick={() => resetChat(app, session.store)}>
          <RotateCcw aria-hidden /> Reset demo
        </button>
      </header>

      <SimilaritySwitch onDevice={onDevice} />

      {open && (
        <button className={styles.openPage} onClick={onViewPage}>
          <KindIcon kind={open.kind} /> <span>View {open.title}</span> <ChevronRight aria-hidden />
        </button>
      )}

      <Transcript messages={messages} session={session} loaded={loaded} composerRef={composerRef}>
        {!messages.length && (
          <div className={styles.welcome}>
            <Sparkles aria-hidden />
            <h3>What should I open?</h3>
            <p>
              Many pages here have similar names. When I ask you something, click an option or answer in your own words.
            </p>
          </div>
        )}
      </Transcript>

      <div className={styles.footer}>
        <Composer
          inputRef={composerRef}
          placeholder={
            session.question && session.status !== 'selected' ? 'Click, or type an answer' : 'Ask for a page'
          }
          onSend={send}
        />
        {/* After the composer, so that Shift+Tab from it lands on the pills. */}
        <div role="group" aria-label="Things to try" className={styles.suggestions}>
          <span aria-hidden>Try</span>
          {suggestions.map((text) => (
            <button key={text} onClick={(event) => suggest(event, text)}>
              {text}
            </button>
          ))}
        </div>
      </div>
    </section>
  )
}
