import { expect, test } from 'vitest'
import { toQuestion } from './contract'

const one = { id: 'a', label: 'Maple' }

test('null stands for a missing field, and fields that the tool does not offer are dropped', () => {
  const options = [{ ...one, sublabel: null, confirm: true, aliases: 5, disabled: true }]
  expect(toQuestion({ question: ' ', options, multiple: null, min: 3, type: 'doc' })).toEqual({
    options: [{ ...one, confirm: true }],
  })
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
])('%j is refused with its cause', (input, cause) => {
  expect(() => toQuestion(input)).toThrow(cause)
})
