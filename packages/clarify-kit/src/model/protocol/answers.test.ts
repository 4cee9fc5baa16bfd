import { expect, test } from 'vitest'
import { readChoice, readMessage } from './answers'

const options = [{ id: 'a' }, { id: 'b' }]
const pick = { decision: 'select', choiceId: 'b', choiceIndex: 1, confidence: 0.8 }

test('a pick is read with or without its index', () => {
  expect(readChoice(pick, options)).toEqual(pick)
  expect(readChoice({ ...pick, choiceIndex: undefined }, options)).toEqual(pick)
})

test.each([
  { choiceId: 'c' },
  { choiceId: null },
  { choiceIndex: 0 },
  { confidence: 80 },
  { confidence: '0.8' },
  { confidence: NaN },
  { decision: 'pick' },
])('a pick with %o is no answer', (fault) => {
  expect(readChoice({ ...pick, ...fault }, options)).toBeUndefined()
})

test.each(['abstain', 'need_more_info'])('%s names no option, whatever came with it', (decision) => {
  expect(readChoice({ ...pick, decision }, options)).toMatchObject({ decision, choiceId: null, choiceIndex: -1 })
})

test('only a filled answer_from_context has a message', () => {
  expect(readMessage({ action: 'answer_from_context', message: 'Two.' })).toBe('Two.')
  expect(readMessage({ action: 'answer_from_context', message: ' ' })).toBeUndefined()
  expect(readMessage({ action: 'none', message: 'Two.' })).toBeUndefined()
  expect(readMessage(null)).toBeUndefined()
})
