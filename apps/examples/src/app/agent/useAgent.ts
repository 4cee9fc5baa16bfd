import { useClarificationSession } from 'clarify-kit'
import { createClarificationStore, restoreSession, saveSession, type SessionSnapshot } from 'clarify-kit/core'
import { useEffect, useState } from 'react'
import { opening, questionsFor, receiptOf, replyTo } from './script'

const KEY = 'agent-form'

interface Message {
  role: 'user' | 'assistant'
  text: string
  /** The tool's result, as JSON. */
  received?: string
  /** When it was said, if a question was open. */
  asideAt?: number
}

const firstMessages: Message[] = [{ role: 'assistant', text: opening }]

function load() {
  const store = createClarificationStore()
  const saved: { messages: Message[]; round: number; snapshot: SessionSnapshot } | null = JSON.parse(
    sessionStorage.getItem(KEY) ?? 'null',
  )
  if (!saved) {
    void store.getState().askAll(questionsFor(1))
    return { store, messages: firstMessages, round: 1 }
  }
  restoreSession(store, saved.snapshot)
  return { store, messages: saved.messages, round: saved.round }
}

export function useAgent() {
  const [start] = useState(load)
  const [messages, setMessages] = useState(start.messages)
  const [round, setRound] = useState(start.round)
  const add = (...added: Message[]) => setMessages((earlier) => [...earlier, ...added])

  const session = useClarificationSession({
    store: start.store,
    onOutcome: ({ kind }) =>
      kind === 'exit' && add({ role: 'assistant', text: 'I got no answers, so I will change nothing.' }),
    onForward(text) {
      const asideAt = start.store.getState().question ? start.store.stamp() : undefined
      add({ role: 'user', text, asideAt }, { role: 'assistant', text: replyTo(text, !!asideAt), asideAt })
    },
    // A reload loses the promise of `askAll`, but this still runs.
    onAnswers: (answers) =>
      add({ role: 'assistant', text: 'Thanks. I received:', received: receiptOf(answers, round) }),
  })

  useEffect(() => {
    sessionStorage.setItem(KEY, JSON.stringify({ messages, round, snapshot: saveSession(session.store) }))
  }, [messages, round, session])

  function askAgain() {
    setMessages(firstMessages)
    setRound(round + 1)
    void session.askAll(questionsFor(round + 1))
  }

  return { session, messages, send: session.reply, askAgain }
}
