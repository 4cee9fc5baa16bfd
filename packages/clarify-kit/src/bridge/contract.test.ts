import { expect, test } from 'vitest'
import { toQuestions } from './contract'
import { clarifyTool, createClarifyTool } from './tool'

const one = { id: 'a', label: 'Maple' }

test('null stands for a missing field, and fields that the tool does not offer are dropped', () => {
  const options = [{ ...one, sublabel: null, confirm: true, aliases: 5, disabled: true }]
  expect(toQuestions({ question: ' ', options, multiple: null, min: 3, type: 'doc' })).toEqual([
    { options: [{ ...one, confirm: true }] },
  ])
})

test.each([
  [{ multiple: true, min: 0, max: 0 }, { multiple: true }],
  [
    { multiple: true, min: 1, max: 0 },
    { multiple: true, min: 1 },
  ],
  [
    { multiple: true, min: 0, max: 1 },
    { multiple: true, min: 0, max: 1 },
  ],
  [
    { multiple: true, min: 0 },
    { multiple: true, min: 0 },
  ],
  [{ multiple: false, min: 0, max: 0, header: '', markers: '', moreQuestions: [] }, {}],
])('zeros and empty strings stand for missing fields: %j', (fields, read) => {
  const options = [{ ...one, sublabel: '', description: '', confirmText: '' }]
  expect(toQuestions({ options, ...fields })).toEqual([{ options: [one], ...read }])
})

test('an agent’s fields reach every question', () => {
  const options = [{ ...one, description: 'By the garden.', recommended: true, confirmText: 'Book it?' }]
  const fields = { options, header: 'Room', markers: 'letters', allowOther: true }
  expect(toQuestions({ ...fields, moreQuestions: [fields] })).toEqual([fields, fields])
})

test.each([
  [undefined, '"options" must be an array'],
  [{ options: 'Maple, Cedar' }, '"options" must be an array'],
  [{ options: [] }, /option/],
  [{ options: [null] }, 'needs an "id"'],
  [{ options: ['Maple'] }, 'needs an "id"'],
  [{ options: [{ id: 1, label: 'Maple' }] }, '"id" must be a string'],
  [{ options: [{ id: 'a' }] }, /label/],
  [{ options: [{ ...one, sublabel: {} }] }, '"sublabel" must be a string'],
  [{ options: [one, one] }, /"a"/],
  [{ options: [one], question: 7 }, '"question" must be a string'],
  [{ options: [one], multiple: true, min: 2 }, /min/],
  [{ options: [one], markers: 'roman' }, '"markers" must be "numbers" or "letters"'],
  [{ options: [one], moreQuestions: 'When?' }, '"moreQuestions" must be an array'],
  [{ options: [one], moreQuestions: [{ question: 'When?' }] }, 'In moreQuestions[0]: "options" must be an array'],
  [{ options: [one], moreQuestions: Array(8).fill({ options: [one] }) }, '8 questions at most'],
])('%j is refused with its cause', (input, cause) => {
  expect(() => toQuestions(input)).toThrow(cause)
})

test('a model’s cues are kept as far as they are usable, and never make a question invalid', () => {
  const cuesOf = (cues) => toQuestions({ options: [{ ...one, cues }] })[0].options[0].cues
  expect(cuesOf(['syrup', 7, null, 'x'.repeat(101)])).toEqual(['syrup'])
  expect(cuesOf(Array(50).fill('syrup'))).toHaveLength(30)
  expect(cuesOf('syrup')).toEqual([])
})

test('the tool asks for cues in every question, unless the host turns that off', () => {
  expect(JSON.stringify(clarifyTool).match(/"cues"/g)).toHaveLength(2)
  expect(createClarifyTool()).toEqual(clarifyTool)
  expect(JSON.stringify(createClarifyTool({ cues: false }))).not.toContain('cues')
})
