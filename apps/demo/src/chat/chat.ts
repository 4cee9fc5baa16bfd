import type { ClarificationStore, Option, Outcome, Resolver, SelectDetails } from 'clarify-kit'
import { buildChatContext, createClarificationStore, en, extendLocale, reflect } from 'clarify-kit/core'
import type { Answer } from '../assistant/answer'
import { describe, more } from '../assistant/lists'
import { actionOf, optionsFor, type Action } from '../assistant/questions'
import { answersTo, type Request } from '../assistant/requests'
import type { App } from '../store'
import { idsOf, itemsById, namesOf } from '../workspace/items'
import { declinesChange, endsList, hasAnotherVerb, requestIn } from './forwarded'
import type { Message } from './message'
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
  let routing = Promise.resolve()
  /** The pills that were on show when the last message was typed. */
  let shownIds: readonly string[] | undefined

  const store = createClarificationStore<Action>({
    resolver,
    locale,
    context: () => buildChatContext(app.getState().messages, { actions: actions() }),
    scopes: { active: recent, recent },
    example: 'open the budget draft',
    onSelect: (option, details) => pick([option], details),
    onSelectMany: pick,
    onMore: (question) => show(more(question, workspace())),
    onEvent: app.logEvent,
    // A click can forward text too, such as the sentence behind a "Did you mean…?", so all routing starts here.
    onOutcome(outcome) {
      app.logTurn(outcome)
      record(outcome)
      const request = requestIn(outcome)
      if (!request) return
      request.shownIds = shownIds
      // It waits its turn, so that the pick is done before what came with it.
      routing = routing.then(() => route(request, outcome)).catch(console.error)
    },
  })

  function record(outcome: Outcome<Action>) {
    const { kind, source, text, message } = outcome
    const { prompt, dismiss } = store.getState()
    // "Show more" turns the page where it stands, so that the pills keep their place and the focus.
    if (source === 'click' && kind === 'ask' && prompt) return app.reword(prompt)
    if (source === 'click') app.post({ role: 'user', content: text })
    if (endsList(outcome)) {
      dismiss()
    } else if (declinesChange(outcome)) {
      dismiss()
      say({ content: 'Okay, I’ll leave it as it is.' })
    } else if (message) {
      sayPrompt(message)
    }
  }

  function pick(options: Option<Action>[], details: SelectDetails<Action>) {
    if (hasAnotherVerb(details)) return
    perform(app, { verb: actionOf(details.question), itemIds: idsOf(options) })
  }

  /** While a list is live, its pills follow whatever the assistant says. */
  function say(message: Omit<Message, 'role'>) {
    const question = store.getState().question ?? undefined
    app.post({ role: 'assistant', question, options: question?.options, ...message })
  }

  function sayPrompt(content: string) {
    const { prompt } = store.getState()
    say({ content, prompt: prompt?.text === content ? prompt : undefined })
  }

  function show(answer: Answer) {
    if (answer.type === 'do') return perform(app, answer.task)
    if (answer.type === 'undo') return performUndo(app)
    if (answer.type === 'say') return say({ content: answer.content, itemIds: answer.itemIds, error: answer.error })
    if (answer.lead) app.post({ role: 'assistant', content: answer.lead })
    const { options } = store.getState().ask(answer.question)
    app.speakOf(idsOf(options))
    sayPrompt(store.getState().prompt?.text ?? '')
  }

  async function route(request: Request, { kind, question }: Outcome<Action>) {
    if (kind === 'question' && question && request.beside) {
      return show(describe(request.text, request.shownIds ?? idsOf(question.options)))
    }
    // The gate runs on rules alone. An answer that waited for a model could land on top of a later question.
    const { lastIds, history } = workspace()
    const gate = await reflect(request.text, { previousTurn: namesOf(history.at(-1)?.itemIds ?? lastIds) })
    app.logGate(gate.decision)
    if (gate.decision === 'CLARIFY' && !request.beside) return say({ content: gate.clarificationQuestion })
    for (const answer of answersTo(request, workspace)) show(answer)
  }

  async function send(text: string) {
    app.post({ role: 'user', content: text })
    const { status, question, reply, ...view } = store.getState()
    shownIds = question && status !== 'selected' ? (view.shownIds ?? idsOf(question.options)) : undefined
    await reply(text)
    await routing
  }

  return { store, send }
}
