import { en } from 'clarify-kit/core'
import { expect, test } from 'vitest'
import { parseCase } from './cases/format'
import { takeTurn } from './contenders/turn'
import { SCORES } from './scores'

const options = [{ label: 'Logs', role: 'allow' }, { label: 'Photos' }, { label: 'Mail', confirm: 'always' }]
const caseOf = (expected, fields) =>
  parseCase(
    JSON.stringify({ options, input: 'Logs and Photos', multiple: true, expect: expected, ...fields }),
    'log',
    1,
  )
const both = { kind: 'select-many', indexes: [1, 0] }

test.each([
  [{ kind: 'not-select' }, { kind: 'select', index: 2 }, true],
  [{ kind: 'not-select', may: 2 }, { kind: 'select', index: 2 }, false],
  [{ kind: 'not-select', may: [2] }, { kind: 'select-many', indexes: [0, 2] }, true],
  [{ kind: 'not-select' }, { kind: 'ticked', indexes: [0] }, false],
  [both, { kind: 'select', index: 0 }, true],
  [both, { kind: 'select-many', indexes: [0, 1] }, false],
])('where %j is expected, is %j a wrong act? %s', (expected, answer, isWrong) => {
  expect(SCORES.wrongActs.counts(answer, caseOf(expected))).toBe(isWrong)
})

test('a set is right if it is submitted or ticked, whole', async () => {
  const testCase = caseOf(both)
  expect(SCORES.sets.counts(await takeTurn(testCase, en), testCase)).toBe(true)
  expect(SCORES.sets.counts({ kind: 'ticked', indexes: [0, 1] }, testCase)).toBe(true)
  expect(SCORES.sets.counts({ kind: 'ticked', indexes: [0, 1, 2] }, testCase)).toBe(false)
})

test('a set needs a multiple question, and indexes in its list', () => {
  expect(() => caseOf(both, { multiple: false })).toThrow('"multiple": true')
  expect(() => caseOf({ kind: 'not-select', may: 3 })).toThrow('expect.may')
})
