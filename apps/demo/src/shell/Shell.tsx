'use client'

import { useClarificationSession } from 'clarify-kit'
import { createHttpResolver } from 'clarify-kit/core'
import { Activity, Files, MessageSquare, Mountain } from 'lucide-react'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useStore } from 'zustand'
import { createChat } from '../chat/chat'
import { ChatPanel } from '../chat/ChatPanel'
import { useSavedChat } from '../chat/saved'
import { Inspector } from '../inspector/Inspector'
import type { Fallback } from '../model'
import { createOnDevice, ON_DEVICE_FALLBACK } from '../similarity/on-device'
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

interface ShellProps {
  fallback: Fallback
  /** Where the embedding model is served, if not by the Hugging Face hub. */
  modelsUrl?: string
}

export function Shell({ fallback, modelsUrl }: ShellProps) {
  // One store for each visitor: one at module level would be shared between server requests.
  const [app] = useState(createApp)
  const [{ store, send }] = useState(() =>
    createChat(app, createHttpResolver({ url: '/api/clarify', enabled: fallback.enabled })),
  )
  const session = useClarificationSession({ store })
  useSavedChat(app, store)
  const [onDevice] = useState(() => createOnDevice(store, modelsUrl))
  const isOnDevice = useStore(onDevice, ({ status }) => status === 'ready')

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
          <Inspector app={app} session={session} fallback={isOnDevice ? ON_DEVICE_FALLBACK : fallback} />
        </div>
        <div className={styles.chat}>
          <ChatPanel app={app} session={session} send={send} onDevice={onDevice} onViewPage={viewPage} />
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
