import type { ClarificationStore } from 'clarify-kit'
import { createClarificationStore, restoreSession, saveSession, type SessionSnapshot } from 'clarify-kit/core'
import { useEffect } from 'react'
import * as z from 'zod/mini'
import { FRESH_APP, type App, type AppState } from '../store'
import { ACTIONS, type Action } from '../workspace/state'

const KEY = 'clarify-kit-demo'

const text = z.string()
const ids = z.array(text)
const pages = {
  openId: z.nullable(text),
  trail: z.array(z.nullable(text)),
  recentIds: ids,
  starredIds: ids,
  trashedIds: ids,
  shares: z.record(text, text),
}
const option = z.looseObject({ id: text, label: text, sublabel: z.optional(text) })

/** What the page relies on to render a saved chat. The kit checks its own snapshot. */
const savedChat = z.object({
  session: z.custom<SessionSnapshot>(),
  workspace: z.object({
    ...pages,
    lastIds: ids,
    history: z.array(z.object({ verb: z.enum(ACTIONS), itemIds: ids, before: z.object(pages) })),
  }),
  waiting: z.record(text, ids),
  messages: z.array(
    z.looseObject({
      at: z.number(),
      role: z.enum(['user', 'assistant']),
      content: text,
      itemIds: z.optional(ids),
      question: z.optional(z.looseObject({ id: text, options: z.array(option) })),
    }),
  ),
})

function load(app: App, store: ClarificationStore<Action>) {
  let json: string | null = null
  try {
    json = sessionStorage.getItem(KEY)
    if (json === null) return
    const { session, workspace, messages, waiting } = savedChat.parse(JSON.parse(json))
    app.setState({ workspace, waiting, messages: messages as AppState['messages'] })
    restoreSession(store, session)
  } catch (error) {
    console.warn('The saved chat could not be restored.', error)
    const content = 'I couldn’t pick up where we left off. What would you like to do?'
    if (json !== null) app.post({ role: 'assistant', content, error: true })
  }
}

function save(app: App, store: ClarificationStore<Action>) {
  const { workspace, messages, waiting } = app.getState()
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ workspace, messages, waiting, session: saveSession(store) }))
  } catch {
    // Storage is full or blocked. The chat works on, but will not survive a reload.
  }
}

/** Keeps the chat across reloads. It loads after hydration, because the server cannot see the browser's storage. */
export function useSavedChat(app: App, store: ClarificationStore<Action>) {
  useEffect(() => {
    load(app, store)
    const stops = [app, store].map((source) => source.subscribe(() => save(app, store)))
    app.setState({ loaded: true })
    return () => stops.forEach((stop) => stop())
  }, [app, store])
}

/** Starts afresh. Unlike `dismiss`, an empty snapshot also forgets the list that "back to the options" would reopen. */
export function resetChat(app: App, store: ClarificationStore<Action>) {
  restoreSession(store, saveSession(createClarificationStore()))
  app.setState({ ...FRESH_APP, loaded: true })
}
