import { expect, vi } from 'vitest'
import { brief, optionsOf } from '../../reader/testing/read'
import { createClarificationStore } from '../eager'

/** A session with spies on its callbacks, a clock that tests move, and steps that read like a transcript. */
export function startChat(config = {}) {
  const clock = { time: 1_000_000 }
  const spies = { onSelect: vi.fn(), onSelectMany: vi.fn(), onSettle: vi.fn(), onOutcome: vi.fn(), onEvent: vi.fn() }
  const forwarded = []
  const onForward = (text) => forwarded.push(text)
  const store = createClarificationStore({ ...spies, onForward, now: () => clock.time, ...config })

  return {
    ...spies,
    store,
    clock,
    forwarded,
    get state() {
      return store.getState()
    },
    get picks() {
      return spies.onSelect.mock.calls.map(([option]) => option.id)
    },
    get endings() {
      return spies.onSettle.mock.calls.map(([settlement]) => settlement.how)
    },
    get events() {
      return spies.onEvent.mock.calls.map(([event]) => event)
    },
    shows: (entries, question = {}) => store.getState().ask({ options: optionsOf(...entries), ...question }),
    /** The person types `text`. It must come to `expected`, and the outcome and state together must match `also`. */
    async types(text, expected, also = {}) {
      const outcome = await store.getState().reply(text)
      expect(brief(outcome), `the reading of "${text}"`).toBe(expected)
      expect({ ...store.getState(), ...outcome }).toMatchObject(also)
      return outcome
    },
  }
}

export function chatShowing(entries, config = {}, question = {}) {
  const chat = startChat(config)
  chat.shows(entries, question)
  return chat
}
