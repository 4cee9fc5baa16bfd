import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { writeCues } from '.'
import { addCues } from './testing/add-cues'

const options = [
  { id: 'billing', label: 'Billing', value: { secret: 'hunter2' } },
  { id: 'delivery', label: 'Delivery' },
]
const question = { id: 'topic', text: 'What is it about?', options }
const answerOf = (...lists) => ({ options: lists.map((cues, index) => ({ index, cues })) })
const echoing = () =>
  vi.fn(async ({ prompt }) => answerOf(...JSON.parse(prompt).options.map(({ label }) => [`for ${label}`])))

test('each option gets its cues, without blanks, repeats or overlong ones, and the model sees no value', async () => {
  const { options: written } = answerOf([' invoice ', 'invoice', '', 'x'.repeat(101)], ['parcel'])
  const model = vi.fn(async () => JSON.stringify({ options: written.reverse() }))
  expect(await writeCues(question, model)).toEqual({
    ...question,
    options: [
      { ...options[0], cues: ['invoice'] },
      { ...options[1], cues: ['parcel'] },
    ],
  })
  expect(options[0]).not.toHaveProperty('cues')
  expect(model.mock.calls[0][0].prompt).not.toContain('hunter2')
})

test('cues that are there stay, so a second run costs no call', async () => {
  const model = echoing()
  const first = await writeCues({ options: [{ ...options[0], cues: ['bill'] }, options[1]] }, model)
  expect(first.options.map(({ cues }) => cues)).toEqual([['bill'], ['for Delivery']])
  expect(await writeCues(first, model)).toEqual(first)
  expect(model).toHaveBeenCalledOnce()
})

test('a long list takes a call for every 25 options', async () => {
  const many = Array.from({ length: 60 }, (_, index) => ({ id: `${index}`, label: `Room ${index}` }))
  const model = echoing()
  const written = await writeCues({ options: many }, model)
  expect(written.options.map(({ cues }) => cues)).toEqual(many.map(({ label }) => [`for ${label}`]))
  expect(model).toHaveBeenCalledTimes(3)
})

test.each([
  ['is no JSON', async () => 'Sure!'],
  ['lacks an option', async () => answerOf(['invoice'])],
  ['has one too many', async () => answerOf(['a'], ['b'], ['c'])],
  ['counts from 1', async () => ({ options: [1, 2].map((index) => ({ index, cues: ['a'] })) })],
  ['has cues that are no text', async () => answerOf([1], [2])],
  ['is an error', () => Promise.reject(new Error('down'))],
  ['never comes', () => new Promise(() => {})],
])('an answer that %s leaves the question as it was', async (_, model) => {
  const onError = vi.fn()
  expect(await writeCues(question, model, { onError, timeoutMs: 20 })).toBe(question)
  expect(onError).toHaveBeenCalledOnce()
})

test('a bad question or model is an error', async () => {
  await expect(writeCues({ options: [] }, echoing())).rejects.toThrow('no options')
  await expect(writeCues(question, {})).rejects.toThrow('`model` must be a function')
})

test('the docs’ build step writes cues into a file once', async ({ onTestFinished }) => {
  const folder = await mkdtemp(join(tmpdir(), 'cues-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const [file, model] = [join(folder, 'questions.json'), echoing()]
  await writeFile(file, JSON.stringify([question]))
  await addCues(file, model)
  await addCues(file, model)
  const [{ options }] = JSON.parse(await readFile(file, 'utf8'))
  expect(options.map(({ cues }) => cues)).toEqual([['for Billing'], ['for Delivery']])
  expect(model).toHaveBeenCalledOnce()
})
