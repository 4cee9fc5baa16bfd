import { useClarificationSession } from 'clarify-kit'
import { answersForClaude, questionsFromClaude } from 'clarify-kit/agents'
import { createClarificationStore, restoreSession, saveSession, type SessionSnapshot } from 'clarify-kit/core'
import { useEffect, useState } from 'react'
import { opening, replyTo, toolInput } from './script'

const KEY = 'agent-chat'

interface Message {
  role: 'user' | 'assistant'
  text: string
  /** The tool's result, as JSON. */
  received?: string
  /** The id of the question that was open when it was said. */
  during?: string
}

const firstMessages: Message[] = [{ role: 'assistant', text: opening }]
const newQuestions = () => questionsFromClaude(toolInput, crypto.randomUUID())

function load() {
  const store = createClarificationStore()
  const saved: { messages: Message[]; snapshot: SessionSnapshot } | null = JSON.parse(
    sessionStorage.getItem(KEY) ?? 'null',
  )
  if (saved) restoreSession(store, saved.snapshot)
  else void store.getState().askAll(newQuestions())
  return { store, messages: saved?.messages ?? firstMessages }
}

export function useAgent() {
  const [start] = useState(load)
  const [messages, setMessages] = useState(start.messages)
  const add = (...added: Message[]) => setMessages((earlier) => [...earlier, ...added])

  const session = useClarificationSession({
    store: start.store,
    onOutcome: ({ kind }) =>
      kind === 'exit' && add({ role: 'assistant', text: 'I got no answers, so I will change nothing.' }),
    onForward(text) {
      const during = start.store.getState().question?.id
      add({ role: 'user', text, during }, { role: 'assistant', text: replyTo(text, !!during), during })
    },
    // A reload loses the promise of `askAll`, but this still runs.
    onAnswers(given) {
      const { answers, annotations } = answersForClaude(toolInput, given)
      add({
        role: 'assistant',
        text: 'Thanks. I received:',
        received: JSON.stringify({ answers, annotations }, null, 2),
      })
    },
  })

  useEffect(() => {
    sessionStorage.setItem(KEY, JSON.stringify({ messages, snapshot: saveSession(session.store) }))
  }, [messages, session])

  function askAgain() {
    setMessages(firstMessages)
    void session.askAll(newQuestions())
  }

  return { session, messages, send: session.reply, askAgain }
}
