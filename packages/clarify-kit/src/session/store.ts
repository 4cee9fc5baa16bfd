import { createStore } from 'zustand/vanilla'
import { validate } from '../interpret'
import { en } from '../locales/en'
import { consult } from './consult'
import { notify } from './notify'
import { toOutcome } from './outcome'
import { close, open, reduce, toggle } from './reducer'
import { initialState, optionOf, settlementOf, type Settings, type State } from './state'
import { report } from './telemetry'
import { turnOfReply } from './turns'
import { clickable, turnOfClick, turnOfControl } from './turns/click'
import type { Turn } from './turns/types'
import type { AskedQuestion, ClarificationConfig, ClarificationStore, Outcome, SessionActions } from './types'

// Random, since a transcript may outlive its session, and an old message must never match a new list.
const newId = () => Math.random().toString(36).slice(2)

const looksOf = ({ options, text }: AskedQuestion) =>
  JSON.stringify([text, options.map((option) => ({ ...option, value: 0 }))])

/** Makes one conversation's session. Make one for each conversation, and never one at module level on a server. */
export function createClarificationStore<T = unknown>(config: ClarificationConfig<T> = {}): ClarificationStore<T> {
  const overlays: (() => ClarificationConfig<T>)[] = []
  const prepared: Settings['prepared'] = []
  let call: AbortController | undefined

  function currentSettings(): Settings {
    const merged = Object.assign({}, config, ...overlays.map((get) => get())) as ClarificationConfig
    const { locale = en, maxAttempts = 3, now = Date.now } = merged
    return { ...merged, locale, maxAttempts, time: now(), prepared }
  }

  const store = createStore<State & SessionActions>((set, get) => {
    function commit(turn: Turn, text: string, source: Outcome['source']) {
      const settings = currentSettings()
      const before = get()
      const after = reduce(before, turn, settings)
      const outcome = toOutcome(turn, text, source, before, after)
      // A stale click or a late answer changes nothing, so it must not cancel a call that is still wanted.
      if (outcome.kind !== 'superseded') set({ ...after, pending: false })
      else if (source === 'click') return outcome
      report(outcome, before, after, settings)
      notify(before, after, outcome, settings)
      return outcome
    }

    function change(after: State, cause: 'replaced' | 'dismissed') {
      const before = get()
      set(after)
      notify(before, after, cause, currentSettings())
    }

    return {
      ...initialState,

      ask(question) {
        validate(question)
        const state = get()
        const asked = { ...question, options: [...question.options], id: question.id ?? newId() }
        const live = state.question?.id === asked.id && state.question
        if (settlementOf(state, asked) || (live && looksOf(live) === looksOf(asked))) return live || asked
        change(open(state, asked, currentSettings()), 'replaced')
        return asked
      },

      async reply(input) {
        const text = String(input ?? '')
        stopWaiting()
        const settings = currentSettings()
        const { resolver } = settings
        let turn = turnOfReply(get(), text, settings, newId)
        if (turn.consult && resolver && resolver.available?.() !== false) {
          const { signal } = (call = new AbortController())
          set({ pending: true })
          turn = await consult(turn, text, get(), settings, signal)
          if (signal.aborted) turn = { verdict: { kind: 'superseded', rule: 'late-answer' } }
          else call = undefined
        }
        return commit(turn, text, 'typed')
      },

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

      dismiss: () => change(close(get(), null), 'dismissed'),
    }
  })

  const stopWaiting = () => store.getState().pending && store.setState({ pending: false })
  // Whatever ends `pending` ends the call, a restored snapshot included.
  store.subscribe(({ pending }) => pending || call?.abort())

  function connect(getConfig: () => ClarificationConfig<T>) {
    overlays.push(getConfig)
    return () => {
      overlays.splice(overlays.indexOf(getConfig) >>> 0, 1)
      stopWaiting()
    }
  }

  // The session never looks inside an option's `value`, so it works on `unknown` and the type is put back here.
  return Object.assign(store, { connect }) as unknown as ClarificationStore<T>
}
