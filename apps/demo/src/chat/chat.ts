import type { ClarificationStore, Option, Resolver, SelectDetails, SessionState, TurnEvent } from 'clarify-kit'
import { buildChatContext, createClarificationStore, en, extendLocale, reflect } from 'clarify-kit/core'
import { quote, type Answer } from '../assistant/answer'
import { answersTo } from '../assistant/assistant'
import { parse } from '../assistant/parse'
import { actionOf, approvalFor, optionsFor, shareForm, sharingIn } from '../assistant/questions'
import type { App } from '../store'
import { idsOf, itemsById, namesOf } from '../workspace/items'
import { obstacle, type Action, type Task } from '../workspace/state'
import { conversationOf, type Message } from './message'
import { perform, performUndo } from './perform'
import { correctsForm, isNewRequest, requestsIn, type Request } from './routing'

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
  const conversation = (): Message[] => conversationOf(app.getState().messages, store.getState().transcript)
  let routing: Promise<unknown> = Promise.resolve()
  let lastTurn: TurnEvent<Action>
  /** The pages that the open question was about when the last message was typed, until something is done. */
  let shownIds: readonly string[] = []
  let correctedVerb: Action | undefined

  const store = createClarificationStore<Action>({
    resolver,
    locale,
    context: () => buildChatContext(conversation(), { actions: actions() }),
    scopes: { active: recent, recent },
    example: 'open the budget draft',
    onSelect: (option, details) => pick([option], details),
    onSelectMany: pick,
    // Unlike the promises of `askApproval` and `askAll`, these two outlive a reload.
    onApproval({ allowed, note }, { id }) {
      const itemIds = app.takeWaiting(id)
      if (allowed) return perform(app, { verb: 'delete', itemIds })
      afterTurn(() => say({ content: `I haven’t deleted ${namesOf(itemIds)}.` }))
      if (!note) return
      const isRequest = parse(note).some(({ verb }) => verb && verb !== 'keep')
      afterTurn(() =>
        isRequest
          ? route({ text: note })
          : say({ content: `Okay, you said ${quote(note)}. Tell me if I should do something else.` }),
      )
    },
    onAnswers(answers) {
      const [id = ''] = Object.keys(answers).join('/').split('/')
      perform(app, { verb: 'share', itemIds: app.takeWaiting(id), with: sharingIn(answers, id) })
    },
    onForward: () => requestsIn(lastTurn).forEach((request) => afterTurn(() => route(request))),
    onOutcome: app.logTurn,
    onEvent: app.logEvent,
  })
  store.onTurn((turn) => void (lastTurn = turn))
  app.setClock(store.stamp)
  // A model's late answer must not replace what the person has done by hand since.
  app.subscribe((now, before) => {
    if (now.workspace.history !== before.workspace.history && store.getState().pending) store.getState().dismiss()
  })

  /** While a list is live, its pills follow whatever the assistant says. */
  function say(message: Omit<Message, 'role' | 'at'>) {
    const { question, status } = store.getState()
    const live = (status !== 'selected' && question) || undefined
    app.post({ role: 'assistant', question: live, options: live?.options, ...message })
  }

  function pick(options: Option<Action>[], { question }: SelectDetails<Action>) {
    const verb = actionOf(question)
    if (verb && options[0]?.value) start({ verb, itemIds: idsOf(options) })
    else if (verb) say({ content: 'Okay, I’ll leave it.', itemIds: [] })
  }

  /** A delete needs an approval first, and sharing needs a form. `text` may answer some of the form. */
  function start(task: Task, text?: string) {
    shownIds = []
    const itemIds = task.itemIds.filter((id) => !obstacle(task.verb, id, workspace()))
    if (!itemIds.length || (task.verb !== 'delete' && task.verb !== 'share')) return perform(app, task)
    const id = `${task.verb}-${store.stamp()}`
    app.wait(id, itemIds)
    if (task.verb === 'delete') return void store.getState().askApproval({ id, ...approvalFor(itemIds) })
    // The form takes what it knows from the request, and does not say what it left.
    const limit = text ? ` From ${quote(text)} I can take only teams and their access, not single people.` : ''
    app.post({ role: 'assistant', content: `Let’s share ${namesOf(itemIds)}.${limit}`, itemIds })
    const form = store.getState().askAll(shareForm(id, itemIds), { from: text })
    void form.then((answers) => answers || afterTurn(() => say({ content: `I haven’t shared ${namesOf(itemIds)}.` })))
  }

  function show(answer: Answer) {
    if (answer.type === 'do') return start(answer.task, answer.text)
    if (answer.type === 'say') return say({ content: answer.content, itemIds: answer.itemIds, error: answer.error })
    if (answer.type === 'ask') {
      if (answer.lead) app.post({ role: 'assistant', content: answer.lead })
      return app.speakOf(
        idsOf(
          store
            .getState()
            .ask(answer.question)
            .options.filter(({ value }) => value),
        ),
      )
    }
    // At a question, "undo" is about that question, and not about an earlier step.
    if (shownIds.length) say({ content: 'Okay, nothing was changed.' })
    else performUndo(app)
  }

  /** The assistant speaks in order, and after the message that it answers is in the transcript. */
  function afterTurn(step: () => unknown) {
    routing = routing.then(step).catch(console.error)
  }

  async function route({ text, isAside, isEarlier }: Request) {
    if (isAside) return say({ content: `I haven’t acted on ${quote(text)}.`, itemIds: isEarlier ? undefined : [] })
    const { lastIds, openId } = workspace()
    if (/^(?:it|that)$/.test(parse(text)[0]?.object ?? '')) {
      // The gate runs on rules alone. An answer that waited for a model could land on top of a later question.
      const gate = await reflect(text, { previousTurn: namesOf(openId ? [openId] : lastIds) })
      app.logGate(gate.decision)
      if (gate.decision === 'CLARIFY') return say({ content: gate.clarificationQuestion })
    }
    for (const answer of answersTo(text, () => ({ ...workspace(), shownIds, correctedVerb }))) show(answer)
  }

  function pagesAskedAbout({ question, status, shownIds }: SessionState<Action>) {
    if (!question || status === 'selected') return []
    if (actionOf(question)) return shownIds ?? idsOf(question.options)
    return Object.entries(app.getState().waiting).find(([id]) => question.id.includes(id))?.[1] ?? []
  }

  async function send(text: string) {
    const session = store.getState()
    shownIds = pagesAskedAbout(session)
    const isStillTopic = workspace().lastIds.some((id) => shownIds.includes(id))
    correctedVerb = correctsForm(text, session, shownIds) ? 'share' : undefined
    if (correctedVerb || isNewRequest(text, session, isStillTopic)) session.dismiss()
    await session.reply(text)
    await routing
  }

  return { store, send }
}
