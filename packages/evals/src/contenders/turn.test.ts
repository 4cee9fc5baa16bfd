import { en } from 'clarify-kit/core'
import { expect, test } from 'vitest'
import { casesOf, line } from '../testing/files'
import { perfectResolver } from './perfect-model'
import { takeTurn } from './turn'

const caseOf = (...fields) => casesOf('log', line(...fields))[0]

test.each([
  ['Cedar room', { kind: 'select', index: 1, closedList: true, forwardedWhole: false }],
  ['hmm', { kind: 'hesitate', closedList: false, forwardedWhole: false }],
  ['show me my unpaid invoices', { forwardedWhole: true }],
  ['never mind, show me my unpaid invoices', { closedList: true, forwardedWhole: false }],
])('a turn of "%s" is seen as %j', async (input, seen) => {
  expect(await takeTurn(caseOf(input, 'no-select', null, { text: 'Which room?' }), en)).toMatchObject(seen)
})

test('"Did you mean" is seen with its option, and leaves the list open', async () => {
  const unsure = async () => ({ decision: 'select', choiceId: '1', confidence: 0.6 })
  const seen = await takeTurn(caseOf('conifer', 'select', 1), en, { resolver: unsure })
  expect(seen).toMatchObject({ kind: 'confirm', index: 1, closedList: false, calledModel: true })
})

test('the perfect model picks the labelled option, even after a disabled one', async () => {
  const options = [{ label: 'Oak room', disabled: true }, { label: 'Maple room' }, { label: 'Cedar room' }]
  const testCase = caseOf('conifer', 'select', 2, { options })
  expect(await takeTurn(testCase, en, { resolver: perfectResolver(testCase), selectThreshold: 0.75 })).toMatchObject({
    kind: 'select',
    index: 2,
  })
})

test('the perfect model abstains where no option is meant, and answers no question', async () => {
  const testCase = caseOf('conifer', 'no-select', 1)
  const resolver = perfectResolver(testCase)
  expect(await resolver({ task: 'choose', options: testCase.options })).toMatchObject({ decision: 'abstain' })
  expect(await resolver({ task: 'answer' })).toEqual({ action: 'none' })
})
