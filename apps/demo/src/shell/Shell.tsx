'use client'

import { useClarificationSession } from 'clarify-kit'
import { createHttpResolver } from 'clarify-kit/core'
import { Activity, Files, MessageSquare, Mountain } from 'lucide-react'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { createChat } from '../chat/chat'
import { ChatPanel } from '../chat/ChatPanel'
import { useSavedChat } from '../chat/saved'
import { Inspector } from '../inspector/Inspector'
import type { Fallback } from '../model'
import { createApp } from '../store'
import { Library } from '../workspace/Library'
import { PageView } from '../workspace/PageView'
import styles from './Shell.module.css'

/** A phone shows one of these at a time. */
const VIEWS = [
  { name: 'Chat', Icon: MessageSquare },
  { name: 'Pages', Icon: Files },
  { name: 'Inspector', Icon: Activity },
] as const

export function Shell({ fallback }: { fallback: Fallback }) {
  // One store for each visitor: one at module level would be shared between server requests.
  const [app] = useState(createApp)
  const [{ store, send }] = useState(() =>
    createChat(app, createHttpResolver({ url: '/api/clarify', enabled: fallback.enabled })),
  )
  const session = useClarificationSession({ store })
  useSavedChat(app, store)

  const [view, setView] = useState<(typeof VIEWS)[number]['name']>('Chat')
  const page = useRef<HTMLDivElement>(null)

  function viewPage() {
    flushSync(() => setView('Pages'))
    page.current?.querySelector<HTMLElement>('article h2')?.focus()
  }

  return (
    <div className={styles.shell} data-view={view}>
      <header className={styles.brand}>
        <a href="#composer" className={styles.skip} onClick={() => flushSync(() => setView('Chat'))}>
          Skip to the chat
        </a>
        <Mountain aria-hidden /> <h1>Fieldbook</h1> <span>clarify-kit demo</span>
      </header>
      <div className={styles.library}>
        <Library app={app} />
      </div>
      <main>
        <div ref={page} className={styles.page}>
          <PageView app={app} />
        </div>
        <div className={styles.inspector}>
          <Inspector app={app} session={session} fallback={fallback} />
        </div>
        <div className={styles.chat}>
          <ChatPanel app={app} session={session} send={send} onViewPage={viewPage} />
        </div>
      </main>
      <nav aria-label="Views" className={styles.views}>
        {VIEWS.map(({ name, Icon }) => (
          <button key={name} aria-current={view === name} onClick={() => setView(name)}>
            <Icon aria-hidden /> {name}
          </button>
        ))}
      </nav>
    </div>
  )
}
