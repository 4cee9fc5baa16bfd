import { useClarificationSession, type ClarificationSession, type Prompt } from 'clarify-kit'
import {
  buildChatContext,
  createClarificationStore,
  createHttpResolver,
  en,
  extendLocale,
  reflect,
} from 'clarify-kit/core'
import { useMemo, useState } from 'react'
import { describe, more, refine, respond, type Answer } from '../assistant/assistant'
import { optionsFor } from '../assistant/questions'
import type { App } from '../store'
import { itemById, itemsById } from '../workspace/items'
import type { Task } from '../workspace/state'
import { perform } from './perform'

// With the app's own verbs, "star panel d" is forwarded instead of picking it.
const locale = extendLocale(en, { words: { action: ['star', 'unstar', 'pin', 'unpin', 'restore'] } })

export interface Chat {
  session: ClarificationSession<Task>
  send: (text: string) => Promise<void>
}

/** Joins the kit to the app: the kit sees each message first, and the assistant gets what it forwards. */
export function useChat(app: App, modelEnabled: boolean): Chat {
  const [store] = useState(() => createClarificationStore<Task>())
  const resolver = useMemo(() => createHttpResolver({ url: '/api/clarify', enabled: modelEnabled }), [modelEnabled])
  const workspace = () => app.getState().workspace
  const recent = () => optionsFor('open', itemsById(workspace().recentIds))

  const session = useClarificationSession<Task>({
    store,
    resolver,
    locale,
    context: () => buildChatContext(app.getState().messages),
    scopes: { active: recent, recent },
    example: 'open the budget draft',
    onSelect: (option, { replaces }) => perform(app, option.value, replaces?.value),
    onSelectMany: (options) => options.forEach((option) => perform(app, option.value)),
    onMore: (question) => show(more(question, workspace())),
    onEvent: app.logEvent,
    onOutcome(outcome) {
      app.logTurn(outcome)
      if (outcome.source === 'click') app.post({ role: 'user', content: outcome.text })
      if (outcome.message) sayPrompt()
    },
  })

  /** While a list is live, its pills follow whatever the assistant says. */
  function say(content: string, prompt?: Prompt) {
    const question = store.getState().question ?? undefined
    app.post({ role: 'assistant', content, prompt, question, options: question?.options })
  }

  function sayPrompt() {
    const { prompt } = store.getState()
    if (prompt) say(prompt.text, prompt)
  }

  function show(answer: Answer) {
    if (answer.type === 'do') return perform(app, answer.task)
    if (answer.type === 'say') return app.post({ role: 'assistant', ...answer.message })
    if (answer.type === 'close') {
      app.goHome()
      return app.post({ role: 'assistant', content: 'You’re on the home page.' })
    }
    store.getState().ask(answer.question)
    sayPrompt()
  }

  async function send(text: string) {
    app.post({ role: 'user', content: text })
    const outcome = await session.reply(text)
    const { kind, forward, question } = outcome
    if (forward === null) return // The kit dealt with it.
    if (kind === 'question' && question) return say(describe(forward, question))
    if (kind === 'detail' && question) return show(refine(outcome.rest ?? text, question, workspace()))

    // All else is a request: a first message, a new topic, a give-up, or the rest of a reply that also picked.
    const referent = itemById(workspace().lastId)
    const gate = await reflect(forward, { previousTurn: referent?.title }, { resolver })
    app.logGate(gate.decision)
    if (gate.decision === 'CLARIFY') return say(gate.clarificationQuestion)
    show(respond(forward, workspace(), referent))
  }

  return { session, send }
}
