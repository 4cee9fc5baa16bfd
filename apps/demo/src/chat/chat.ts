import type { ClarificationStore, Option, Outcome, Resolver, SelectDetails } from 'clarify-kit'
import { buildChatContext, createClarificationStore, en, extendLocale, reflect } from 'clarify-kit/core'
import type { Answer } from '../assistant/answer'
import { describe, more } from '../assistant/lists'
import { actionOf, optionsFor, type Action } from '../assistant/questions'
import { answersTo, type Request } from '../assistant/requests'
import type { App } from '../store'
import { idsOf, itemsById, namesOf } from '../workspace/items'
import { declinesChange, endsList, hasAnotherVerb, requestIn } from './forwarded'
import { conversationOf, type Message } from './message'
import { perform, performUndo } from './perform'

// With the app's own verbs, "star panel d" is forwarded instead of picking it.
const locale = extendLocale(en, { words: { action: ['star', 'unstar', 'pin', 'unpin', 'restore'] } })

interface Chat {
  store: ClarificationStore<Action>
  send: (text: string) => Promise<void>
}

/** Joins the kit to the app: the kit sees each message first, and the assistant gets what it forwards. */
export function createChat(app: App, resolver?: Resolver): Chat {
  const workspace = () => app.getState().workspace
  const recent = () => optionsFor('open', itemsById(workspace().recentIds))
  // The app's history also has what was opened by hand, which the messages do not.
  const actions = () => workspace().history.map(({ verb, itemIds }) => ({ type: verb, title: namesOf(itemIds) }))
  const conversation = (): Message[] => conversationOf(app.getState(), store.getState().transcript)
  let lastTurn: Outcome<Action> | undefined
  let routing = Promise.resolve()
  /** The pills that were on show when the last message was typed. */
  let shownIds: readonly string[] | undefined

  const store = createClarificationStore<Action>({
    resolver,
    locale,
    context: () => buildChatContext(conversation(), { actions: actions() }),
    scopes: { active: recent, recent },
    example: 'open the budget draft',
    onSelect: (option, details) => pick([option], details),
    onSelectMany: pick,
    onMore: (question) => show(more(question, workspace())),
    onEvent: app.logEvent,
    onOutcome(outcome) {
      lastTurn = outcome
      app.logTurn(outcome)
      if (endsList(outcome) || declinesChange(outcome)) overrule(outcome)
    },
    onForward(text) {
      const isRouted = lastTurn && endsList(lastTurn) && lastTurn.text.includes(text)
      const outcome = lastTurn?.forward === text ? lastTurn : undefined
      if (text.trim() && !isRouted) enqueue(requestIn(text, outcome), outcome)
    },
  })
  app.setClock(store.stamp)

  function enqueue(request: Request, outcome: Outcome<Action> | undefined) {
    routing = routing.then(() => route({ ...request, shownIds }, outcome)).catch(console.error)
  }

  /** The app knows better than the kit what this reply is, so the list goes, and so does what the kit said to it. */
  function overrule(outcome: Outcome<Action>) {
    const { transcript, dismiss } = store.getState()
    if (outcome.message) app.overrule(transcript.at(-1)!.at)
    dismiss()
    if (endsList(outcome)) enqueue({ text: outcome.text }, outcome)
    else say({ content: 'Okay, I’ll leave it as it is.' })
  }

  function pick(options: Option<Action>[], details: SelectDetails<Action>) {
    if (hasAnotherVerb(details)) return
    perform(app, { verb: actionOf(details.question), itemIds: idsOf(options) })
  }

  /** While a list is live, its pills follow whatever the assistant says. */
  function say(message: Omit<Message, 'role' | 'at'>) {
    const question = store.getState().question ?? undefined
    app.post({ role: 'assistant', question, options: question?.options, ...message })
  }

  function show(answer: Answer) {
    if (answer.type === 'do') return perform(app, answer.task)
    if (answer.type === 'undo') return performUndo(app)
    if (answer.type === 'say') return say({ content: answer.content, itemIds: answer.itemIds, error: answer.error })
    if (answer.lead) app.post({ role: 'assistant', content: answer.lead })
    const { options } = store.getState().ask(answer.question)
    app.speakOf(idsOf(options))
  }

  async function route(request: Request, outcome: Outcome<Action> | undefined) {
    if (outcome?.kind === 'question' && request.beside) {
      return show(describe(request.text, request.shownIds ?? idsOf(request.beside.options)))
    }
    // The gate runs on rules alone. An answer that waited for a model could land on top of a later question.
    const { lastIds, history } = workspace()
    const gate = await reflect(request.text, { previousTurn: namesOf(history.at(-1)?.itemIds ?? lastIds) })
    app.logGate(gate.decision)
    if (gate.decision === 'CLARIFY' && !request.beside) return say({ content: gate.clarificationQuestion })
    for (const answer of answersTo(request, workspace)) show(answer)
  }

  async function send(text: string) {
    const { status, question, reply, ...view } = store.getState()
    shownIds = question && status !== 'selected' ? (view.shownIds ?? idsOf(question.options)) : undefined
    await reply(text)
    await routing
  }

  return { store, send }
}
