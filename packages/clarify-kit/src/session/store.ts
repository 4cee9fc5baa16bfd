import { createStore } from 'zustand/vanilla'
import { prompts as english } from '../locales/en/prompts'
import type { Question } from '../question'
import { clickable, turnOfClick, turnOfControl } from './click'
import { withoutLists, withPick, withPicks } from './earlier'
import { createEffects, isolateSubscribers } from './effects'
import { callbacksFor, eventOf, type Cause } from './event'
import { close, introduce, open } from './lifecycle'
import { forwardOf, joinTexts, toOutcome } from './outcome'
import { areAlike, toAsked, toSeries } from './questions'
import { reduce, toggle } from './reducer'
import { createReplies, type Reply } from './replies'
import { inSeries, showQuestion } from './series'
import { initialState, isOpen, optionOf, remember, settlementOf, type Series, type Settings, type State } from './state'
import { report } from './telemetry'
import { lineOf, withLine, withLines } from './transcript'
import { pass, type Turn } from './turn'
import type { Answers, ClarificationConfig, ClarificationStore, Outcome, SessionActions, TurnEvent } from './types'

export function createSession<T>(
  config: ClarificationConfig<T>,
  loadReader: () => Promise<void>,
): ClarificationStore<T> {
  const overlays = new Set<() => ClarificationConfig<T>>()
  const followers = new Set<(event: TurnEvent) => void>()
  const run = createEffects()
  const state = (): State => store.getState()
  let lastAt = 0
  /** The promises of `askAll` that are still out. */
  let promised: { questions: Series['questions']; resolve: (answers: Answers | null) => void }[] = []

  function currentSettings(): Settings {
    const merged = Object.assign({}, config, ...[...overlays].map((get) => get())) as ClarificationConfig
    const { locale, maxAttempts = 3, now = Date.now } = merged
    const prompts = (locale ? { ...english, ...locale.prompts } : english) as Settings['prompts']
    return Object.assign(merged, { prompts, maxAttempts, time: now() })
  }

  const stamp = (time = currentSettings().time) =>
    (lastAt = Math.max(time, lastAt + 1, (state().transcript.at(-1)?.at ?? 0) + 1))

  function resolveSeries(isOver: (questions: Series['questions']) => boolean, answers: Answers | null) {
    const over = promised.filter(({ questions }) => isOver(questions))
    promised = promised.filter((it) => !over.includes(it))
    for (const { resolve } of over) resolve(answers)
  }

  function interject() {
    if (isOpen(state()) && !state().memory.hostSpoke) store.setState(remember(state(), { hostSpoke: true }))
  }

  /** The state changes before any callback runs, and an error in a subscriber or a callback stops no other. */
  function publish(changes: Partial<State>, event: TurnEvent, settings: Settings) {
    const { forward } = event
    run(
      () => store.setState(changes),
      [
        ...[...followers].map((follow) => () => follow(event)),
        ...callbacksFor(event, settings),
        () => forward?.trim() && interject(),
        () => forward !== null && settings.onForward?.(forward),
      ],
    )
  }

  function apply(after: State, cause: Cause, settings: Settings, reply?: Reply) {
    const before = state()
    const outcome = typeof cause === 'string' ? undefined : cause.outcome
    const { transcript, lines } = withLines(before, after, outcome, reply?.at, () => stamp(settings.time))
    const event = eventOf(before, after, cause, lines)
    if (event.answers) resolveSeries((questions) => questions === before.memory.series!.questions, event.answers)
    if (outcome) report(outcome, before, after, settings)
    publish({ ...after, transcript, pending: !!reply && replies.isWaiting() }, event, settings)
  }

  function commit(given: Turn, text: string, settings: Settings, reply?: Reply) {
    const before = state()
    const turn = inSeries(before, given, text)
    const after = reduce(before, turn, settings)
    const outcome = toOutcome(turn, text, reply ? 'typed' : 'click', before, after)
    // A stale click changes nothing, so it must not cancel a call that is still wanted.
    if (reply || after !== before) apply(after, { turn, outcome }, settings, reply)
    return outcome
  }

  /** A turn that only forwards text. Its line may be gone, if another session was restored meanwhile. */
  function passOn(turn: Turn, text: string, forward: string | null, at?: number) {
    const now = state()
    const outcome: Outcome = { ...toOutcome(turn, text, 'typed', now, now), forward }
    const held = now.transcript.find((line) => line.pending && line.at === at)
    const lines = held ? [lineOf(outcome, held.at)] : []
    const transcript = lines.reduce(withLine, now.transcript)
    publish(
      { transcript, pending: replies.isWaiting() },
      eventOf(now, now, { turn, outcome }, lines),
      currentSettings(),
    )
    return outcome
  }

  const replies = createReplies({
    loadReader,
    state,
    settings: currentSettings,
    commit: (turn, reply, settings) => commit(turn, reply.text, settings, reply),
    hold({ text, at, seen }) {
      const line = { at, questionId: seen.question?.id, from: 'person', text, pending: true } as const
      store.setState({ pending: true, transcript: withLine(state().transcript, line) })
    },
    supersede({ text, at }, byRules = pass('not-read')) {
      const forward = joinTexts((byRules.guess ?? byRules.held)?.text, forwardOf(byRules, text))
      return passOn({ verdict: { kind: 'superseded', rule: 'late-answer' } }, text, forward, at)
    },
  })

  function replaceWith(opened: (state: State, settings: Settings) => State) {
    // If this load fails, the next reply tries again.
    loadReader().catch(() => {})
    const settings = currentSettings()
    apply(introduce(state(), opened(state(), settings), settings), 'replaced', settings)
  }

  const actions: SessionActions = {
    ask(question) {
      const asked = toAsked(question)
      const live = state().question?.id === asked.id ? state().question : undefined
      if (settlementOf(state(), asked) || (live && areAlike(live, asked))) return live ?? asked
      replaceWith((state, settings) => open(state, asked, settings))
      return asked
    },

    askAll(given) {
      const asked = toSeries(given)
      // The same ids again are a re-render, or a reload: they join the series that is under way, and reopen none.
      const live = state().memory.series?.questions
      const isLive = live?.length === asked.length && live.every(({ id }, index) => id === asked[index]!.id)
      if (!isLive && asked.some((question) => settlementOf(state(), question))) return Promise.resolve(null)
      const questions = isLive ? live : asked
      const promise = new Promise<Answers | null>((resolve) => promised.push({ questions, resolve }))
      if (!isLive) replaceWith((state, settings) => showQuestion(state, { questions, answers: {} }, 0, settings))
      return promise
    },

    reply: (input, options) =>
      new Promise((resolve, reject) => {
        const text = String(input ?? '')
        // A blank message may carry an attachment. It ends no wait.
        if (!text.trim()) return resolve(passOn(pass('blank'), text, text))
        const seen = options?.early ? initialState : state()
        replies.add({ text, at: stamp(), seen, questionId: options?.questionId, resolve, reject })
      }),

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
      return commit(turnOfControl(state(), controlId, questionId), label, currentSettings())
    },

    dismiss: () => apply(withPicks(close(state(), null), []), 'dismissed', currentSettings()),
  }

  const store = createStore(() => ({ ...initialState, ...actions }))

  // Whatever ends `pending` ends the wait, and whatever ends a series its promise, a restored snapshot included.
  store.subscribe(({ pending, memory }, previous) => {
    if (previous.pending && !pending) replies.interrupt()
    resolveSeries((questions) => questions !== memory.series?.questions, null)
  })
  isolateSubscribers(store)

  const forIntegrations: Omit<ClarificationStore, keyof typeof store> = {
    stamp: () => stamp(),
    interject,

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
      const { question, memory } = state()
      if (questionIds.includes(question?.id ?? '')) apply(close(state(), memory.left), 'dismissed', currentSettings())
      store.setState(withoutLists(state(), questionIds, 'all'))
    },
  }

  // The session never looks inside an option's `value`, so it works on `unknown` and the type is put back here.
  return Object.assign(store, forIntegrations) as unknown as ClarificationStore<T>
}
