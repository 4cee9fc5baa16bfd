import { expect } from 'vitest'
import { brief, read } from './read'

/**
 * `expected` names options by their labels alone. A reading that acts must have just the `rest` that is given, and
 * `doubt` is the first reason that the reading gives for holding back.
 */
export function expectReading(text, list, expected, { rest, doubt, locale, ...question } = {}) {
  const reading = read(text, list, question, { locale })
  const labelOf = (id) => id.split(' | ')[0]
  const { kind, optionId, optionIds } = reading
  expect(brief({ kind, optionId: optionId && labelOf(optionId), optionIds: optionIds?.map(labelOf) })).toBe(expected)
  if (kind !== 'confirm') expect(reading.rest).toEqual(rest)
  if (doubt) expect(reading.doubts[0]).toBe(doubt)
}
