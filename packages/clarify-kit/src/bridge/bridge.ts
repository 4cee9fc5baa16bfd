import { createStore } from 'zustand/vanilla'
import { createClarificationStore } from '../session/store'
import type { ClarificationConfig, ClarificationStore, Outcome } from '../session/types'
import { isOfCall } from './calls'
import { closeLists, isOpen, onEarlierList, openLists, packSession, unpackSession } from './lists'
import { nextMessage } from './message'
import { reduce, type Action, type Lost } from './reducer'
import { callCorrectedBy, picksUnseen } from './replies'
import { savedFor, savedSessionOf, wasLeftOpen } from './resume'
import { areEqual, entryOf, initialState, isCorrectable, isUnanswered, isWaiting, type Entry } from './state'
import { actionsForAnswers, actionsForEnding, actionsForTurn, linesOf, type NewLine } from './turns'
import type { Agent, Bridge, BridgeView, Delivery } from './types'
import { viewOf } from './view'

/** How often in a row an agent is told of its bad list and resumed. Each time spends the host's money. */
const MAX_REFUSALS = 2

/**
 * Joins a session to an agent that waits for answers. It asks each call, gives it exactly one result, and passes on
 * the text that the session does not use. Make one for each conversation, and call `update` to start it.
 */
export function createBridge(store: ClarificationStore = createClarificationStore()): Bridge {
  return startBridge(store)
}

/** With `first`, the view has the earlier calls before any `update`, as a page rendered on a server needs. */
export function startBridge(store: ClarificationStore, first?: Agent): Bridge {
  const states = createStore(() => initialState)
  const state = states.getState
  const dispatch = (...actions: Action[]) => states.setState(actions.reduce(reduce, state()), true)
  const list = ({ calls, messageIds = [] }: Agent) => dispatch({ type: 'listed', calls, messageIds })
  if (first) list(first)

  /** Null while paused. */
  let agent: Agent | null = null
  let config: ClarificationConfig = {}
  let disconnect: (() => void) | undefined
  let deliveriesOut = 0
  let lastLineAt = 0
  let lastSource: Outcome['source'] = 'typed'
  let shown: { view: BridgeView; of: unknown[] } | undefined
  /** The calls that this bridge has asked or looked at for an open list. */
  const started = new Set<string>()
  /** The JSON that `save` last got for each call. */
  const written = new Map<string, string>()

  const liveEntry = () => entryOf(state(), store.getState().question)
  const callOf = (entry: Entry) => agent!.calls.find(({ id }) => id === entry.id)!
  const askable = ({ questions }: Entry) =>
    agent!.takesCorrections ? questions : questions.map((it) => ({ ...it, final: true }))

  const line: NewLine = (from, text, questionId) => {
    lastLineAt = Math.max(Date.now(), lastLineAt + 1)
    return { at: lastLineAt, from, text, ...(questionId && { questionId }) }
  }

  // A turn can bring both a result and text, in two callbacks, and they must leave in one delivery.
  const advanceAfterTurn = () => queueMicrotask(advance)

  const callbacks: ClarificationConfig = {
    onOutcome(outcome) {
      lastSource = outcome.source
      const lines = linesOf(outcome, store.getState().question?.id, line)
      const isBusy = !!agent?.busy || deliveriesOut > 0
      dispatch({ type: 'said', lines }, ...actionsForTurn(state(), outcome, isBusy, line))
      advanceAfterTurn()
      return config.onOutcome?.(outcome)
    },
    onSettle(settlement) {
      dispatch(...actionsForEnding(state(), settlement))
      return config.onSettle?.(settlement)
    },
    onAnswers(answers) {
      dispatch(...actionsForAnswers(state(), answers, lastSource === 'click', line))
      return config.onAnswers?.(answers)
    },
  }

  function connect() {
    if (disconnect) return
    const stops = [store.connect(() => ({ ...config, ...callbacks })), store.subscribe(advanceAfterTurn)]
    disconnect = () => stops.forEach((stop) => stop())
  }

  function open(entry: Entry) {
    const session = started.has(entry.id) ? undefined : savedSessionOf(callOf(entry))
    started.add(entry.id)
    if (isOpen(store, entry.questions) || (session && unpackSession(store, askable(entry), session))) return
    openLists(store, askable(entry))
  }

  function ask(entry: Entry) {
    open(entry)
    const { prompt, question } = store.getState()
    const last = entry.lines.at(-1)
    const isSaid = last?.from === 'kit' && last.questionId === question?.id
    dispatch({
      type: 'asked',
      id: entry.id,
      line: prompt && !isSaid ? line('kit', prompt.text, question?.id) : undefined,
    })
  }

  /** After a reload, a list that had its result but was still open is the person's to answer. */
  function reopenLast() {
    const entry = state().entries.findLast(({ listing }) => listing && !listing.wasPassedOver)
    if (!agent!.takesCorrections || entry?.stage !== 'closed' || started.has(entry.id)) return
    if (!store.getState().question && wasLeftOpen(callOf(entry), entry, config.locale)) open(entry)
    started.add(entry.id)
  }

  /** Lets go of a list whose call the host has dropped or closed by itself, or whose pick an edit has taken back. */
  function prune() {
    const { question, status, selectedIds } = store.getState()
    const entry = liveEntry()
    if (!question) return
    // The calls may still be loading.
    if (!entry) return isOfCall(question) && !agent!.busy ? store.getState().dismiss() : undefined
    const isGone = entry.stage === 'closed' && (!entry.listing || !Object(callOf(entry).result).status)
    const isPassed = isUnanswered(entry) && !isWaiting(entry)
    const isUntold = status === 'selected' && !areEqual(entry.picks[question.id], selectedIds)
    if (isGone || isPassed || isUntold) store.getState().dismiss()
  }

  async function attempt(step: () => unknown, lost?: Lost) {
    try {
      await step()
    } catch (error) {
      dispatch({ type: 'failed', error, lost })
    }
  }

  function save() {
    const { save } = agent!
    if (!save) return
    for (const entry of state().entries.filter(({ listing }) => listing)) {
      const saved = savedFor(entry, isOpen(store, entry.questions) ? packSession(store, entry.questions) : undefined)
      const json = JSON.stringify(saved)
      if (!saved || json === (written.get(entry.id) ?? JSON.stringify(callOf(entry).saved))) continue
      written.set(entry.id, json)
      void attempt(() => save(entry.id, saved))
    }
  }

  /** Gives every call a result, as a provider demands before the next user message. */
  function decideAll() {
    for (const { id, questions } of state().entries.filter(isUnanswered)) {
      const staysOpen = agent?.takesCorrections && isOpen(store, questions)
      dispatch({ type: 'decided', id, result: { status: staysOpen ? 'undecided' : 'skipped' } })
    }
  }

  /** The results that are about to leave. Where none can be corrected, their lists end here. */
  function takeResults(action: Action): Delivery['results'] {
    const decided = state().entries.filter(({ stage }) => stage === 'decided')
    dispatch(action)
    if (!agent?.takesCorrections) for (const { questions } of decided) closeLists(store, questions)
    if (agent) save()
    return Object.fromEntries(decided.map(({ id, result }) => [id, result!]))
  }

  async function deliver() {
    const { deliver, takesCorrections = false } = agent!
    const { text, memo, carried, kept } = nextMessage(state(), takesCorrections)
    const { outbox } = state()
    deliveriesOut++
    const results = takeResults({ type: 'delivered', kept })
    const lost = { callIds: Object.keys(results), lines: carried, outbox }
    await attempt(() => deliver({ results, ...(text && { text }), ...(memo && { memo }) }), lost)
    deliveriesOut--
    if (agent) prune()
    advance()
  }

  /** Reads the last thing typed again, if it picks from a list that came after it. */
  function rereadEarlyText(entry: Entry) {
    const early = state().outbox.at(-1)
    if (!early?.isEarly || !picksUnseen(early.text, entry.questions[0]!, config.locale)) return false
    if (state().unplaced.at(-1)?.text !== early.text) return false
    dispatch({ type: 'recalled' })
    void store.getState().reply(early.text)
    return true
  }

  function advance() {
    if (!agent || agent.busy) return
    if (!state().outbox.length) dispatch({ type: 'placed' })
    const next = state().entries.find(isWaiting)
    const isFollowUp = state().entries.some(({ stage }) => stage === 'decided') && state().outbox.length > 0
    if (next && (next.stage === 'new' || !isOpen(store, next.questions)) && !isFollowUp) {
      ask(next)
      if (rereadEarlyText(next)) return
    }
    if (!next) reopenLast()

    if (state().outbox.length) decideAll()
    const { entries, outbox, refusals } = state()
    const decided = entries.filter(({ stage }) => stage === 'decided')
    const isStuck = refusals >= MAX_REFUSALS && !outbox.length && decided.every(({ questions }) => !questions.length)
    if (entries.some(isWaiting)) return save()
    // A delivery may stay out for as long as the agent runs, its next call included. So results never wait for one.
    if (decided.length && !isStuck) return void deliver()
    if (deliveriesOut) return
    if (outbox.length) void deliver()
    else save()
  }

  /** Runs a turn on an earlier parallel call. If that adds lines, the live question is put again, to stand last. */
  function correct<R>(entry: Entry, turn: () => R) {
    const earlier = askable(entry)[0]!
    const lastLine = state().unplaced.at(-1)
    const outcome = onEarlierList(store, earlier, entry.picks[earlier.id] ?? [], turn)
    const { prompt, question } = store.getState()
    if (prompt && state().unplaced.at(-1) !== lastLine) {
      dispatch({ type: 'said', lines: [line('kit', prompt.text, question?.id)] })
    }
    return outcome
  }

  /** Shows a reply while the session's model reads it. */
  async function whileReading(text: string, reply: Promise<Outcome>) {
    const unread = line('person', text)
    dispatch({ type: 'unread', line: unread })
    const outcome = await reply.finally(() => dispatch({ type: 'read', line: unread }))
    // A pause ends the wait, and has taken the callbacks off the store by the time that it reports so.
    if (outcome.rule === 'late-answer' && !disconnect) callbacks.onOutcome!(outcome)
    return outcome
  }

  return {
    store,

    update(next, nextConfig = {}) {
      agent = next
      config = nextConfig
      connect()
      list(next)
      prune()
      advance()
    },

    pause() {
      agent = null
      disconnect?.()
      disconnect = undefined
    },

    send(text) {
      // Text that comes before the first `update` waits for it.
      connect()
      const { question, reply } = store.getState()
      const live = liveEntry()
      const isParallel = agent && text && question && live && isWaiting(live)
      const earlier = isParallel && callCorrectedBy(text, state(), live, question, config.locale)
      if (earlier) return correct(earlier, () => reply(text))
      const outcome = reply(text)
      return text?.trim() && store.getState().pending ? whileReading(text, outcome) : outcome
    },

    select(optionId, questionId) {
      const { question, select } = store.getState()
      const entry = questionId && questionId !== question?.id ? entryOf(state(), { id: questionId }) : undefined
      const click = () => select(optionId, questionId)
      return agent && entry && isCorrectable(entry) ? correct(entry, click) : click()
    },

    closeCalls() {
      dispatch({ type: 'placed' })
      decideAll()
      return takeResults({ type: 'released' })
    },

    getView() {
      const session = store.getState()
      const of = [state(), session.question, session.settled, session.status]
      if (!shown?.of.every((part, at) => part === of[at])) shown = { view: viewOf(state(), session), of }
      return shown.view
    },

    subscribe(listener) {
      const stops = [states.subscribe(listener), store.subscribe(listener)]
      return () => stops.forEach((stop) => stop())
    },
  }
}
