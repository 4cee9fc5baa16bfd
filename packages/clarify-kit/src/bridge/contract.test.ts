import { expect, test } from 'vitest'
import { toQuestions } from './contract'
import { clarifyTool, createClarifyTool } from './tool'

const read = (input) => toQuestions(input).map((question) => ({ ...question, id: undefined }))
const one = { id: 'a', label: 'Maple' }

test('null stands for a missing field, and fields that the tool does not offer are dropped', () => {
  const options = [{ ...one, sublabel: null, confirm: true, aliases: 5, disabled: true }]
  expect(read({ question: ' ', options, multiple: null, min: 3, type: 'doc' })).toEqual([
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
])('zeros and empty strings stand for missing fields: %j', (fields, kept) => {
  const options = [{ ...one, sublabel: '', description: '', confirmText: '' }]
  expect(read({ options, ...fields })).toEqual([{ options: [one], ...kept }])
})

test('an agent’s fields reach every question', () => {
  const options = [{ ...one, description: 'By the garden.', recommended: true, confirmText: 'Book it?' }]
  const fields = { options, header: 'Room', markers: 'letters', allowOther: true }
  expect(read({ ...fields, moreQuestions: [fields] })).toEqual([fields, fields])
})

const field = { options: [], input: { kind: 'number', min: -5, max: 0 } }

test.each([
  [{ ...field, multiple: true, defaultIds: [], when: { questionId: '', optionIds: [] } }, field],
  [{ input: { kind: 'text', min: 0, max: 0, format: '', default: '' } }, { options: [], input: { kind: 'text' } }],
  [{ input: { kind: 'number', default: 4 } }, { options: [], input: { kind: 'number', default: '4' } }],
  [{ options: [one], input: { kind: 'text' }, skippable: false }, { options: [one] }],
  [
    { options: JSON.stringify([{ id: 1, label: 80 }]), multiple: 'true', max: '1', moreQuestions: '[]' },
    { options: [{ id: '1', label: '80' }], multiple: true, max: 1 },
  ],
])('%j is read as its model meant it', (input, question) => {
  expect(read(input)).toEqual([question])
})

const later = (when) => ({ id: 'room', options: [one], moreQuestions: [{ id: 'time', options: [one], when }] })

test.each([
  [undefined, 'no options'],
  [{ options: 'Maple, Cedar' }, '"options" must be of type array'],
  [{ options: [] }, 'no options'],
  [{ options: [null] }, 'option 1 has no string id'],
  [{ options: ['Maple'] }, 'option 1 has no string id'],
  [{ options: [{ id: 'a' }] }, /label/],
  [{ options: [{ ...one, sublabel: {} }] }, '"sublabel" must be of type string'],
  [{ options: [one, one] }, /"a"/],
  [{ options: [one], multiple: true, min: 2 }, /min/],
  [{ options: [one], markers: 'roman' }, 'markers must be "numbers" or "letters"'],
  [{ options: [one], defaultIds: ['b'] }, '"b" is no option'],
  [{ input: { kind: 'colour' } }, 'input.kind'],
  [later({ questionId: 'time', optionIds: ['a'] }), 'no earlier question'],
  [later({ questionId: 'room', optionIds: ['b'] }), '"b", which is no option'],
  [{ options: [one], moreQuestions: 'When?' }, '"moreQuestions" must be of type array'],
  [{ options: [one], moreQuestions: [{ question: 'When?' }] }, /In moreQuestions\[0\]: .*no options/],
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
