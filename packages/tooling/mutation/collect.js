// The part of Vitest that the tests use. Its `expect` is the real one; `describe` and `test` only make a list.
import { createRequire } from 'node:module'
import { mock } from 'node:test'
import { expect } from 'vitest'

const require = createRequire(import.meta.url)

/** Vitest keeps every spy that it makes, which is too many over a million tests. */
function fn(implementation) {
  const calls = []
  const once = []
  const spy = (...args) => {
    calls.push(args)
    return (once.shift() ?? implementation)?.(...args)
  }
  const mockImplementationOnce = (next) => {
    once.push(next)
    return spy
  }
  return Object.assign(spy, {
    _isMockFunction: true,
    getMockName: () => 'spy',
    mock: {
      calls,
      get lastCall() {
        return calls.at(-1)
      },
    },
    mockImplementationOnce,
  })
}

const vi = {
  fn,
  useFakeTimers: () => mock.timers.enable(),
  advanceTimersByTime: (milliseconds) => mock.timers.tick(milliseconds),
  useRealTimers: () => mock.timers.reset(),
}

function withEach(define) {
  const each = (rows) => (name, body) => {
    const spreads = rows.every(Array.isArray)
    rows.forEach((row, index) => define(`${name} (row ${index + 1})`, () => (spreads ? body(...row) : body(row))))
  }
  return Object.assign(define, { each })
}

/** Runs the bundle afresh, and gives the tests that it defines. */
export function collect(script, mutation) {
  const tests = []
  const describe = withEach((_, body) => body())
  const test = withEach((name, run) => tests.push({ name, run }))
  script(mutation, (name) => (name === 'vitest' ? { describe, test, expect, vi } : require(name)))
  return tests
}
