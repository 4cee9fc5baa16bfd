import { createStore } from 'zustand/vanilla'
import { loadReader } from '../session/lazy'
import { isOpen as isListOpen } from '../session/state'
import type { ClarificationConfig, ClarificationStore, TurnEvent } from '../session/types'
import { decisionIn, isApproval, standsAlone } from './approvals'
import { isOfCall } from './calls'
import { decidingAll, revoking } from './closing'
import { carriedOver, isForm } from './forms'
import { listed } from './listed'
import { formOf, idsOf, isOpen, openLists, savedSessionOf, wasLeftOpen } from './lists'
import { nextMessage } from './message'
import { askable, prune, recallPick, takesCorrection } from './reach'
import * as to from './reducer'
import type { Line } from './saved'
import { createSaver } from './saving'
import { areEqual, entryOf, initialState, isDecided, isWaiting, type Entry, type Outgoing } from './state'
import { actionsFor, toLine } from './turns'
import type { Agent, AgentCall, Bridge, BridgeView, Delivery } from './types'
import { viewOf } from './view'

/** How often in a row an agent is resumed with nobody's doing: for a bad list, or an expiry that fails to arrive. */
const MAX_RETRIES = 2

/** With `first`, the view has the earlier calls before any `update`, as a page rendered on a server needs. */
export function startBridge(store: ClarificationStore, first?: Agent, config: ClarificationConfig = {}): Bridge {
  const states = createStore(() => initialState)
  const state = states.getState
  const dispatch = (...actions: to.Action[]) =>
    states.setState(
      actions.reduce((before, action) => action(before), state()),
      true,
    )
  const list = ({ calls, messageIds = [] }: Agent) =>
    dispatch((state) => listed(state, calls, messageIds, { ...store.getConfig(), ...config }))
  if (first) list(first)

  /** Null while paused. */
  let agent: Agent | null = null
  let disconnect: (() => void) | undefined
  let deliveriesOut = 0
  let repliesOut = 0
  /** What the replies wait for that were typed at an open list while the agent was busy. */
  let wait: Promise<void> | undefined
  let endWait: () => void
  let shown: { view: BridgeView; of: unknown[] } | undefined
  /** The calls that this bridge has asked or looked at for an open list. */
  const started = new Set<string>()
  const { saveCalls, takeWaiting, saveTexts } = createSaver(store, attempt)

  let calls = new Map<string, AgentCall>()
  const callOf = (entry: Entry) => calls.get(entry.id)!

  // The host's callbacks for a turn run before anything is delivered.
  const advanceAfterTurn = () => queueMicrotask(advance)

  const lineFor = (text: string): Line => ({ at: store.stamp(), from: 'person', text })

  function follow(event: TurnEvent) {
    const isBusy = !!agent?.busy || deliveriesOut > 0
    noteProgress()
    dispatch(...actionsFor(state(), event, isBusy, lineFor))
    const left = entryOf(state(), store.getState().leftQuestion)
    if (left) store.seal(idsOf([left]))
    advanceAfterTurn()
  }

  // A reply that was sent before a pause may end after it.
  store.onTurn((event) => (disconnect || repliesOut ? follow(event) : undefined))

  function connect() {
    if (disconnect) return
    // Forwarded text has a way out through `deliver`, whether or not the host listens too.
    const overlay = () => ({
      ...config,
      onForward: config.onForward ?? advanceAfterTurn,
      holdsRequests: !agent?.takesCorrections,
    })
    const stops = [store.connect(overlay), store.subscribe(advanceAfterTurn)]
    disconnect = () => stops.forEach((stop) => stop())
  }

  function open(entry: Entry) {
    const packed = started.has(entry.id) ? undefined : savedSessionOf(callOf(entry), entry)
    started.add(entry.id)
    // A form goes on from its own failed delivery, or from the one that a side question interrupted, which it replaces.
    const { entries } = state()
    const earlier = entries[entries.findIndex(({ id }) => id === entry.id) - 1]
    const answers = carriedOver(entry.questions, earlier, earlier && callOf(earlier)?.result)
    if (answers) store.forget(idsOf([earlier!]))
    if (!isOpen(store, entry))
      openLists(store, askable(store, state(), agent!, entry), packed, entry.answers ?? answers)
    // Text that outlived the reload is later than any that the list held. It passes the session unread, to follow that.
    if (packed) for (const text of recall(state().outbox)) void send(text, { questionId: '' })
  }

  function ask(entry: Entry) {
    // A failed delivery has taken back the picks of the calls that wait behind this one.
    store.forget(idsOf(state().entries.filter((other) => other !== entry && isWaiting(other))))
    // The approval on screen may be for another command under the same id.
    if (isApproval(entry)) store.forget(idsOf([entry]))
    dispatch(to.shown(entry.id))
    open(entry)
    const { transcript, question } = store.getState()
    // It had expired, and so has its result already.
    if (!isOpen(store, entry)) return
    const said = transcript.findLast((line) => line.question?.id === question?.id)
    const isKept = entry.lines.at(-1)?.questionId === question?.id
    dispatch(to.shown(entry.id, said && !isKept ? toLine(said) : undefined))
  }

  /** After a reload, a form that outlived its result is open again, so that a later call sets it aside. */
  function reopenForms() {
    for (const entry of state().entries) {
      const isLeft = entry.stage === 'closed' && entry.listing && !started.has(entry.id) && isForm(entry.questions)
      if (isLeft && takesCorrection(agent, entry) && savedSessionOf(callOf(entry), entry)) reopen(entry)
    }
  }

  function reopen(entry: Entry) {
    open(entry)
    noteProgress()
    if (entry.listing!.turns) store.interject()
  }

  /** After a reload, a list that had its result but was still open is the person's to answer. */
  function reopenLast() {
    const entry = state().entries.findLast(({ listing }) => listing && !listing.wasPassedOver)
    if (entry?.stage !== 'closed' || !takesCorrection(agent, entry) || started.has(entry.id)) return
    const wasOpen = !store.getState().question && wasLeftOpen(callOf(entry), entry, config)
    if (wasOpen === undefined) return void loadReader().then(advance, () => started.add(entry.id))
    if (wasOpen) reopen(entry)
    started.add(entry.id)
  }

  async function attempt(step: () => unknown, lost?: to.Lost) {
    try {
      await step()
    } catch (error) {
      dispatch(to.failed(error, lost))
    }
  }

  const save = (entries = state().entries) => saveCalls(agent!, entries, callOf)

  /** Takes up the text that waited before a reload, and keeps what waits now. */
  function saveWaiting() {
    for (const text of takeWaiting(agent!)) dispatch(to.said([lineFor(text)]), to.queued({ text }))
    saveTexts(agent!, state())
  }

  function noteProgress() {
    for (const entry of state().entries) {
      const answers = formOf(store, entry)?.answers
      if (answers && answers !== entry.answers) dispatch(to.progressed(entry.id, answers))
    }
  }

  /** The results that are about to leave. Where none can be corrected, their lists end here. */
  function takeResults(action: to.Action): Delivery['results'] {
    const decided = state().entries.filter(isDecided)
    dispatch(action)
    const { question, status } = store.getState()
    const pickedId = status === 'selected' && question!.final ? question!.id : undefined
    if (agent?.takesCorrections) store.seal(idsOf(decided))
    else store.forget(idsOf(decided).filter((id) => id !== pickedId))
    store.forget(idsOf(decided.filter(standsAlone)))
    for (const entry of decided.filter(isApproval)) {
      void attempt(() => store.getConfig().onApproval?.(decisionIn(entry.result), entry.questions[0]!))
    }
    if (agent) save()
    if (agent) saveWaiting()
    return Object.fromEntries(decided.map(({ id, result }) => [id, result!]))
  }

  async function deliver() {
    const { deliver, takesCorrections = false } = agent!
    dispatch(...revoking(store, state(), 'expired'))
    // A message after an approval would keep its tool from running, so text waits for the next delivery.
    const holdsText = state().entries.some((entry) => isDecided(entry) && standsAlone(entry))
    dispatch(to.resent)
    const { outbox } = state()
    const { text, memo, carried, kept } = nextMessage(
      holdsText ? { ...state(), outbox: [] } : state(),
      takesCorrections,
    )
    deliveriesOut++
    const results = takeResults(holdsText ? to.deliveredAlone : to.delivered(kept))
    const lost = { callIds: Object.keys(results), lines: carried, outbox }
    await attempt(() => deliver({ results, ...(text && { text }), ...(memo && { memo }) }), lost)
    deliveriesOut--
    if (agent) prune(store, state(), agent, callOf)
    advance()
  }

  function send(text: string | null | undefined, options?: Parameters<Bridge['send']>[1]) {
    repliesOut++
    if (agent?.busy && state().entries.some((entry) => isOpen(store, entry)))
      wait ??= new Promise((resolve) => (endWait = resolve))
    return store
      .getState()
      .reply(text, { after: wait, ...options })
      .finally(() => repliesOut--)
  }

  /** Takes the last parts out of the next message, if they are the last lines as typed, and gives their texts. */
  function recall(parts: readonly Outgoing[]) {
    const texts = parts.map(({ text }) => text)
    const lines = state().unplaced.slice(-parts.length)
    if (
      !areEqual(
        texts,
        lines.map(({ text }) => text),
      )
    )
      return []
    dispatch(...texts.map(() => to.recalled))
    return texts
  }

  /** Reads the last thing typed again, since it may suggest an option of the list that came after it. */
  function rereadEarlyText() {
    const early = state().outbox.at(-1)
    if (!early?.isEarly || !recall([early]).length) return false
    void send(early.text, { early: true })
    return true
  }

  function advance() {
    if (!agent) return
    noteProgress()
    saveWaiting()
    // A click may have freed text that the saved list still holds. One that is not yet reopened keeps what it saved.
    if (agent.busy) return save(state().entries.filter(({ id }) => started.has(id) && state().outbox.length))
    if (wait) {
      endWait()
      wait = undefined
      return advanceAfterTurn()
    }
    for (const entry of state().entries) if (!started.has(entry.id)) recallPick(store, state(), agent, entry)
    if (!state().outbox.length) dispatch(to.placed)
    const next = state().entries.find(isWaiting)
    const isFollowUp = state().entries.some(isDecided) && state().outbox.length > 0
    const session = store.getState()
    const isBlocked = isListOpen(session) && session.question!.approval && !isOfCall(session.question!)
    if (!isBlocked) reopenForms()
    const isDue = next && (next.stage === 'new' || !isOpen(store, next)) && (!isFollowUp || isApproval(next))
    if (isDue && !isBlocked) {
      ask(next)
      if (!isApproval(next) && rereadEarlyText()) return
    }
    if (!next && !isBlocked) reopenLast()

    // Text that was typed before an approval is no answer to it, and waits for the decision.
    if (state().outbox.length && !isApproval(next)) dispatch(...decidingAll(store, state(), agent))
    const { entries, outbox, refusals, losses } = state()
    const decided = entries.filter(isDecided)
    const isStuck = refusals >= MAX_RETRIES && !outbox.length && decided.every(({ questions }) => !questions.length)
    // What has expired is denied again as soon as it is asked again, so its retries wait for the person.
    const isOffline =
      losses >= MAX_RETRIES && decided.some(({ result }) => result?.status === 'denied' && result.expired)
    if (entries.some(isWaiting) || isOffline) return save()
    // A delivery may stay out for as long as the agent runs, its next call included. So results never wait for one.
    if (decided.length && !isStuck) return void deliver()
    if (deliveriesOut) return
    if (outbox.length) void deliver()
    else save()
  }

  return {
    store,

    update(next, nextConfig = {}) {
      agent = next
      calls = new Map(next.calls.map((call) => [call.id, call]))
      config = nextConfig
      connect()
      list(next)
      prune(store, state(), agent, callOf)
      advance()
    },

    pause() {
      agent = null
      disconnect?.()
      disconnect = undefined
    },

    send(text, options) {
      // Text that comes before the first `update` waits for it.
      connect()
      return send(text, options)
    },

    select: store.getState().select,

    closeCalls() {
      dispatch(to.placed)
      dispatch(...decidingAll(store, state(), agent))
      dispatch(...revoking(store, state(), 'all'))
      return takeResults(to.released)
    },

    getView() {
      const session = store.getState()
      const of = [state(), session.question, session.settled, session.status, session.transcript]
      if (!shown?.of.every((part, at) => part === of[at])) shown = { view: viewOf(state(), session), of }
      return shown.view
    },

    subscribe(listener) {
      const stops = [states.subscribe(listener), store.subscribe(listener)]
      return () => stops.forEach((stop) => stop())
    },
  }
}
