import { createStore } from 'zustand/vanilla'
import type { Question } from '../question'
import { en } from '../locales/en'
import { canConsult, consult } from '../reader/turns/consult'
import { isolateSubscribers, runAll } from './errors'
import { close, introduce, open } from './lifecycle'
import { callbacksFor, seriesEndOf, type Change } from './event'
import { forwardOf, joinTexts, toOutcome } from './outcome'
import { areAlike, toAsked, toSeries } from './questions'
import { reduce, toggle } from './reducer'
import { showQuestion } from './series'
import { initialState, optionOf, settlementOf, type Series, type Settings, type State } from './state'
import { report } from './telemetry'
import { withLines } from './transcript'
import { turnOfReply } from '../reader/turns'
import { clickable, turnOfClick, turnOfControl } from './click'
import { inSeries } from '../reader/turns/series'
import type { Turn } from './turn'
import type { Answers, ClarificationConfig, ClarificationStore, Outcome, SessionActions } from './types'

/** A reply that waits for the model. */
interface Wait {
  call: AbortController
  /** Ends the wait with what the rules alone made of the reply. */
  settle: () => void
}

/** Makes one conversation's session. Make one for each conversation, and never one at module level on a server. */
export function createClarificationStore<T = unknown>(config: ClarificationConfig<T> = {}): ClarificationStore<T> {
  const overlays = new Set<() => ClarificationConfig<T>>()
  const prepared: Settings['prepared'] = []
  let wait: Wait | undefined
  /** The promises of `askAll` that are still out. */
  let promised: { questions: Series['questions']; resolve: (answers: Answers | null) => void }[] = []

  function currentSettings(): Settings {
    const merged = Object.assign({}, config, ...[...overlays].map((get) => get())) as ClarificationConfig
    const { locale = en, maxAttempts = 3, now = Date.now } = merged
    const prompts = (locale === en ? en.prompts : { ...en.prompts, ...locale.prompts }) as Settings['prompts']
    return Object.assign(merged, { locale, prompts, maxAttempts, time: now(), prepared })
  }

  function resolveSeries(isOver: (questions: Series['questions']) => boolean, answers: Answers | null) {
    const over = promised.filter(({ questions }) => isOver(questions))
    promised = promised.filter((it) => !over.includes(it))
    for (const { resolve } of over) resolve(answers)
  }

  /** The state changes before any callback runs, and an error in a subscriber or a callback stops no other. */
  function apply(change: Change, settings: Settings) {
    const { before, after, cause } = change
    const outcome = typeof cause === 'string' ? undefined : cause.outcome
    const answers = seriesEndOf(change)
    if (answers) resolveSeries((questions) => questions === before.memory.series!.questions, answers)
    runAll([
      () => store.setState({ ...withLines(before, after, outcome), pending: false }),
      () => outcome && report(outcome, before, after, settings),
      ...callbacksFor(change, settings),
    ])
  }

  function commit(given: Turn, text: string, source: Outcome['source']) {
    const settings = currentSettings()
    const before = store.getState()
    const turn = inSeries(before, given, text)
    const after = reduce(before, turn, settings)
    const outcome = toOutcome(turn, text, source, before, after)
    // A stale click or a blank reply changes nothing, so it must not cancel a call that is still wanted.
    if (after !== before || (wait === undefined && before.pending))
      apply({ before, after, cause: { turn, outcome } }, settings)
    else if (source === 'typed') settings.onOutcome?.(outcome)
    return outcome
  }

  /** A reply whose wait was ended by something else does nothing, but what the rules would have forwarded goes on. */
  function supersede(turn: Turn, text: string) {
    const state = store.getState()
    const late = toOutcome({ verdict: { kind: 'superseded', rule: 'late-answer' } }, text, 'typed', state, state)
    const outcome = { ...late, forward: joinTexts(turn.guess?.text, forwardOf(turn, text)) }
    currentSettings().onOutcome?.(outcome)
    return outcome
  }

  async function replyWithModel(byRules: Turn, text: string, settings: Settings): Promise<Outcome> {
    const errors: unknown[] = []
    let outcome: Outcome | undefined
    let isSettled = false
    function keepError(step: () => unknown) {
      try {
        step()
      } catch (error) {
        errors.push(error)
      }
    }
    function finish(turn: Turn) {
      wait = undefined
      isSettled = true
      if (turn === byRules) call.abort()
      keepError(() => (outcome = commit(turn, text, 'typed')))
    }
    const call = new AbortController()
    const own = { call, settle: () => finish(byRules) }
    // A subscriber may have replied while the wait before this one was being settled.
    wait?.call.abort()
    wait = own
    const state = store.getState()
    keepError(() => store.setState({ pending: true }))

    const turn = await consult(byRules, text, state, settings, call.signal)
    if (wait === own) finish(turn)
    else if (!isSettled) keepError(() => (outcome = supersede(byRules, text)))
    if (errors.length) throw errors[0]
    return outcome!
  }

  async function reply(input: string | null | undefined) {
    const text = String(input ?? '')
    // The person has not yet seen whatever the reply before this one comes to.
    const seen = store.getState()
    if (text.trim()) wait?.settle()
    const settings = currentSettings()
    const turn = turnOfReply(store.getState(), text, settings, seen)
    return canConsult(turn, settings) ? replyWithModel(turn, text, settings) : commit(turn, text, 'typed')
  }

  function replaceWith(opened: (state: State, settings: Settings) => State) {
    const settings = currentSettings()
    const before = store.getState()
    apply({ before, after: introduce(before, opened(before, settings), settings), cause: 'replaced' }, settings)
  }

  function ask(question: Question) {
    const asked = toAsked(question)
    const state = store.getState()
    const live = state.question?.id === asked.id ? state.question : undefined
    if (settlementOf(state, asked) || (live && areAlike(live, asked))) return live ?? asked
    replaceWith((state, settings) => open(state, asked, settings))
    return asked
  }

  function askAll(given: readonly Question[]) {
    const asked = toSeries(given)
    const state = store.getState()
    // The same ids again are a re-render, or a reload: they join the series that is under way, and reopen none.
    const live = state.memory.series?.questions
    const isLive = live?.length === asked.length && live.every(({ id }, index) => id === asked[index]!.id)
    if (!isLive && asked.some((question) => settlementOf(state, question))) return Promise.resolve(null)
    const questions = isLive ? live : asked
    const promise = new Promise<Answers | null>((resolve) => promised.push({ questions, resolve }))
    if (!isLive) replaceWith((state, settings) => showQuestion(state, { questions, answers: {} }, 0, settings))
    return promise
  }

  const store = createStore<State & SessionActions>((set, get) => ({
    ...initialState,
    ask,
    askAll,
    reply,

    select(optionId, questionId) {
      const label = optionOf(get().question, optionId)?.label ?? ''
      return commit(turnOfClick(get(), optionId, questionId), label, 'click')
    },

    toggle(optionId, questionId) {
      if (get().question?.multiple && clickable(get(), optionId, questionId)) set(toggle(get(), optionId))
    },

    press(controlId, questionId) {
      const label = get().controls.find(({ id }) => id === controlId)?.label ?? ''
      return commit(turnOfControl(get(), controlId, questionId), label, 'click')
    },

    dismiss: () => apply({ before: get(), after: close(get(), null), cause: 'dismissed' }, currentSettings()),
  }))

  // Whatever ends `pending` ends the wait, and whatever ends a series its promise, a restored snapshot included.
  store.subscribe(({ pending, memory }) => {
    const ended = pending ? undefined : wait
    if (ended) wait = undefined
    ended?.call.abort()
    resolveSeries((questions) => questions !== memory.series?.questions, null)
  })
  isolateSubscribers(store)

  function connect(getConfig: () => ClarificationConfig<T>) {
    const overlay = () => getConfig()
    overlays.add(overlay)
    return () => {
      overlays.delete(overlay)
      if (store.getState().pending) store.setState({ pending: false })
    }
  }

  // The session never looks inside an option's `value`, so it works on `unknown` and the type is put back here.
  return Object.assign(store, { connect }) as unknown as ClarificationStore<T>
}
