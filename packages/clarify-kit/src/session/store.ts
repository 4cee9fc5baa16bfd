import { createStore } from 'zustand/vanilla'
import type { Question } from '../question'
import { hasExpired } from './approvals'
import { createAsking } from './asking'
import { clickable, turnOfClick, turnOfControl } from './click'
import { withoutLists, withPick, withPicks } from './earlier'
import { createEffects, isolateSubscribers } from './effects'
import { callbacksFor, eventOf, type Cause } from './event'
import { close, introduce, open } from './lifecycle'
import { forwardOf, joinTexts, lettingGo, toOutcome } from './outcome'
import { createPromises } from './promises'
import { toAsked } from './questions'
import { enqueue, pendingIn, withNext, withoutPending } from './queue'
import { loadedReader, needsFullReader } from './reader'
import { reduce, toggle } from './reducer'
import { createReplies, type Reply } from './replies'
import { inSeries } from './series'
import {
  initialState,
  isOpen,
  optionOf,
  remember,
  settlementOf,
  type Settings,
  type State,
  type Waiting,
} from './state'
import { promptsOf } from './strings'
import { withLine, withLines } from './transcript'
import { pass, type Turn } from './turn'
import { underTerms } from './terms'
import type { ClarificationConfig, ClarificationStore, Outcome, SessionActions, TurnEvent } from './types'

/** A timer cannot wait for weeks, and stands still while a device sleeps. So it looks at the clock this often. */
const LONGEST_TIMER_MS = 60_000

/** About as long as it takes to type a yes and send it, with one's eyes on the keys. */
const TYPING_MS = 1500

export function createSession<T>(
  config: ClarificationConfig<T>,
  load: (isFull: boolean) => Promise<void>,
): ClarificationStore<T> {
  const overlays = new Set<() => ClarificationConfig<T>>()
  const followers = new Set<(event: TurnEvent) => void>()
  const run = createEffects()
  const state = (): State => store.getState()
  const loadReader = () => load(needsFullReader(state()))
  let lastAt = 0
  /** Until then a reply may be meant for a list that went away through no doing of the person's. */
  let suddenUntil = 0
  /** A reply was sent in this tick, so nobody has seen what it led to. */
  let isReplying = false
  const promises = createPromises()
  let timer: ReturnType<typeof setTimeout> | undefined

  function currentSettings(): Settings {
    const merged = Object.assign({}, config, ...[...overlays].map((get) => get())) as ClarificationConfig
    const { locale, maxAttempts = 3, now = Date.now } = merged
    return Object.assign(merged, { prompts: promptsOf(locale), maxAttempts, time: now() })
  }

  const stamp = (time = currentSettings().time) =>
    (lastAt = Math.max(time, lastAt + 1, (state().transcript.at(-1)?.at ?? 0) + 1))

  function interject() {
    if (isOpen(state()) && !state().memory.hostSpoke) store.setState(remember(state(), { hostSpoke: true }))
  }

  /** The state changes before any callback runs, and an error in a subscriber or a callback stops no other. */
  function publish(changes: Partial<State>, event: TurnEvent, settings: Settings) {
    const forward = event.forward?.trim() && event.forward
    run(
      () => store.setState(changes),
      [
        ...[...followers].map((follow) => () => follow(event)),
        ...callbacksFor(event, settings),
        () => forward && interject(),
        () => forward && settings.onForward?.(forward),
        proceed,
      ],
    )
  }

  function apply(after: State, cause: Cause, settings: Settings, reply?: Reply) {
    const before = state()
    const outcome = typeof cause === 'string' ? undefined : cause.outcome
    if (outcome) suddenUntil = 0
    else if (isOpen(before) && before.question !== after.question) suddenUntil = settings.time + TYPING_MS
    const pending = !!reply && replies.isWaiting()
    // The kit's answer to a reply stands before the replies that wait behind it.
    const answeredAt = () => (pending ? reply.at + 0.5 : stamp(settings.time))
    const { transcript, lines } = withLines(before, after, outcome, reply, answeredAt)
    const event = eventOf(before, after, cause, lines)
    promises.settle(after, event)
    // Telemetry loads with the reader, since nearly every event is about typed text.
    const report = () => outcome && loadedReader()!.report(outcome, before, after, settings)
    if (loadedReader()) report()
    else if (outcome?.kind === 'exit') load(false).then(report, () => {})
    publish({ ...after, transcript, pending }, event, settings)
  }

  function commit(given: Turn, text: string, settings: Settings, reply?: Reply) {
    const before = state()
    const turn = inSeries(before, underTerms(before, given, settings, reply), text)
    const after = lettingGo(reduce(before, turn, settings), turn, text)
    const outcome = toOutcome(turn, text, reply?.text ? 'typed' : 'click', before, after)
    // A stale click changes nothing, so it must not cancel a call that is still wanted.
    if (reply || after !== before) apply(after, { turn, outcome }, settings, reply)
    else proceed()
    return outcome
  }

  /** The outcome of a turn that changes nothing. */
  const outcomeOf = (turn: Turn, text: string) => toOutcome(turn, text, 'typed', state(), state())

  const replies = createReplies({
    loadReader,
    state,
    settings: currentSettings,
    commit: (turn, reply, settings) => commit(turn, reply.text, settings, reply),
    hold({ text, at, seen }) {
      const line = { at, questionId: seen.question?.id, from: 'person', text, pending: true } as const
      store.setState({ pending: true, transcript: text ? withLine(state().transcript, line) : state().transcript })
    },
    supersede(reply, byRules = pass('not-read')) {
      const { text, at } = reply
      const sends = joinTexts((byRules.guess ?? byRules.held)?.text, forwardOf(byRules, text))
      const turn: Turn = { verdict: { kind: 'superseded', rule: 'late-answer' }, sends }
      // After a restore the reply belongs to the session that was saved, so no callback runs.
      const isHere = text ? state().transcript.some((line) => line.pending && line.at === at) : state().pending
      return isHere ? commit(turn, text, currentSettings(), reply) : outcomeOf(turn, text)
    },
  })

  function replaceWith(opened: (state: State, settings: Settings) => State) {
    const settings = currentSettings()
    const after = opened(state(), settings)
    // If this load fails, the next reply tries again.
    load(needsFullReader(after)).catch(() => {})
    apply(introduce(state(), after, settings), 'replaced', settings)
  }

  /** Ends some lists, open or waiting, and says whether there were any. */
  function endLists(ends: (question: Waiting['question']) => boolean, cause: Cause) {
    const [before, after] = [state(), withoutPending(state(), ends)]
    if (after !== before) apply(after, cause, currentSettings())
    return after !== before
  }

  /** Ends what has expired, or else shows the list whose turn has come. Either is a turn, and so leads back here. */
  function proceed() {
    const settings = currentSettings()
    if (endLists((question) => hasExpired(question, settings.time), 'expired')) return
    const next = withNext(state(), settings)
    if (next) replaceWith(() => next)
    else watchExpiry()
  }

  function watchExpiry() {
    clearTimeout(timer)
    // With nothing open, as in a snapshot taken between two lists, the next one is due now.
    const first = Math.min(
      ...pendingIn(state()).map(({ question }) => (isOpen(state()) ? (question.expiresAt ?? Infinity) : 0)),
    )
    if (first < Infinity)
      timer = setTimeout(proceed, Math.min(Math.max(first - currentSettings().time, 0), LONGEST_TIMER_MS))
  }

  function wait(list: Waiting) {
    store.setState(enqueue(state(), list))
    proceed()
  }

  function add(text: string, options: Parameters<SessionActions['reply']>[1] & Pick<Reply, 'query'> = {}) {
    return new Promise<Outcome>((resolve, reject) => {
      const seen = options.early ? initialState : state()
      const { time } = currentSettings()
      const isSudden = isReplying || time < suddenUntil
      isReplying = true
      void Promise.resolve().then(() => (isReplying = false))
      replies.add({ ...options, text, at: stamp(time), seen, isSudden, resolve, reject }, options.after)
    })
  }

  const actions: SessionActions = {
    ...createAsking({ state, currentSettings, promises, load, replaceWith, endLists, add, wait }),

    async reply(input, options) {
      const text = String(input ?? '')
      if (text.trim()) return add(text, options)
      // A blank message may carry an attachment. It ends no wait.
      const turn = pass('blank')
      const outcome = outcomeOf(turn, text)
      publish({}, eventOf(state(), state(), { turn, outcome }, []), currentSettings())
      return outcome
    },

    select(optionId, questionId) {
      const label = clickable(state(), optionId, questionId)?.option ?? optionOf(state().question, optionId)
      return commit(turnOfClick(state(), optionId, questionId), label?.label ?? '', currentSettings())
    },

    toggle(optionId, questionId) {
      const { question } = clickable(state(), optionId, questionId) ?? {}
      if (!question?.multiple) return
      if (question === state().question) store.setState(toggle(state(), optionId))
      else replaceWith((state, settings) => toggle(open(state, question, settings), optionId))
    },

    press(controlId, questionId) {
      const label = state().controls.find(({ id }) => id === controlId)?.label ?? ''
      const turn = turnOfControl(state(), controlId, questionId)
      const settings = currentSettings()
      const loads = turn.verdict.kind === 'more' && settings.loadOptions && state().question!.cursor
      if (!loads) return commit(turn, label, settings)
      void add('', { questionId })
      return outcomeOf(turn, label)
    },

    dismiss: () =>
      apply(
        withPicks(
          close(
            withoutPending(state(), () => true),
            null,
          ),
          [],
        ),
        'dismissed',
        currentSettings(),
      ),
  }

  const store = createStore(() => ({ ...initialState, ...actions }))

  // Whatever ends `pending` ends the wait, and whatever ends a list its promise, a restored snapshot included.
  store.subscribe(({ pending }, previous) => {
    if (previous.pending && !pending) replies.interrupt()
    promises.settle(state())
    watchExpiry()
  })
  isolateSubscribers(store)

  const forIntegrations: Omit<ClarificationStore, keyof typeof store> = {
    stamp: () => stamp(),
    interject,
    getConfig: currentSettings,

    connect(getConfig) {
      const overlay = () => getConfig() as ClarificationConfig<T>
      overlays.add(overlay)
      return () => {
        replies.abortCall()
        overlays.delete(overlay)
      }
    },

    onTurn(follow) {
      followers.add(follow)
      return () => void followers.delete(follow)
    },

    recall(question: Question, optionIds) {
      const asked = toAsked(question)
      if (!settlementOf(state(), asked)) store.setState(withPick(state(), asked, optionIds, false, currentSettings()))
    },

    seal: (questionIds) => store.setState(withoutLists(state(), questionIds, 'clicks')),

    forget(questionIds) {
      endLists(({ id }) => questionIds.includes(id), 'dismissed')
      store.setState(withoutLists(state(), questionIds, 'all'))
    },
  }

  // The session never looks inside an option's `value`, so it works on `unknown` and the type is put back here.
  return Object.assign(store, forIntegrations) as unknown as ClarificationStore<T>
}
