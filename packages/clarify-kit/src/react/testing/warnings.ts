import { afterEach, beforeEach, expect, vi } from 'vitest'

/** Fails each test of the calling file in which React warns, as of a bad key, ref or hydration. */
export function failOnWarnings() {
  let spies
  beforeEach(() => {
    spies = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')]
  })
  afterEach(() => {
    const warnings = spies.flatMap((spy) => spy.mock.calls)
    spies.forEach((spy) => spy.mockRestore())
    expect(warnings).toEqual([])
  })
}
