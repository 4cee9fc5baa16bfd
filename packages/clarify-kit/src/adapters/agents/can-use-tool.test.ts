import { expect, onTestFinished, test, vi } from 'vitest'
import { createClarificationStore } from '../../session/eager'
import { createCanUseTool } from '.'

const input = { command: 'npm install', dangerouslyDisableSandbox: true }
const rules = [{ toolName: 'Bash', ruleContent: 'npm:*' }]
const suggestions = [{ type: 'addRules', rules, behavior: 'allow', destination: 'localSettings' }]
const options = ['SQLite', 'Postgres'].map((label) => ({ label, description: '' }))
const database = { question: 'Which database?', header: 'Database', options, multiSelect: false }

function start() {
  const store = createClarificationStore()
  const canUseTool = createCanUseTool(store)
  const call = (name, input, context) => canUseTool(name, input, { signal: new AbortController().signal, ...context })
  const shown = () => vi.waitUntil(() => store.getState().status === 'asking' && store.getState().question)
  return { store, call, shown, reply: store.getState().reply }
}

const denied = (words) => ({ behavior: 'deny', message: expect.stringContaining(words) })

test.each([
  ['yes', { behavior: 'allow', updatedInput: input }],
  ['always', { behavior: 'allow', updatedInput: input, updatedPermissions: suggestions }],
  ['no', { behavior: 'deny', message: 'The user denied this.' }],
  ['never mind', { behavior: 'deny', message: 'The user denied this.' }],
  ['no, use pnpm instead', denied('use pnpm instead')],
  ['why is the sandbox off?', denied('why is the sandbox off?')],
])('a permission, answered %j', async (text, expected) => {
  const { call, reply } = start()
  const result = call('Bash', input, { suggestions })
  await reply(text)
  expect(await result).toEqual(expected)
})

test('the card has the tool, its whole input, and what a lasting choice would grant', async () => {
  const { call, shown } = start()
  void call('Bash', input, { suggestions, title: 'Claude wants to install.', blockedPath: '/srv' })
  const { source, text, details } = await shown()
  expect([source, text]).toEqual(['Bash', 'Claude wants to install.'])
  for (const part of ['npm install', 'dangerouslyDisableSandbox', '/srv', 'npm:*']) expect(details).toContain(part)
})

test.each([
  {},
  { suggestions: [] },
  { suggestions, suppressAlwaysAllowRule: true },
  { suggestions, autoModeUnchecked: true },
])('there is no lasting choice with %j', async (context) => {
  const { call, shown } = start()
  void call('Bash', input, context)
  expect((await shown()).options.map(({ id }) => id)).toEqual(['allow', 'deny'])
})

test.each([
  ['as its type says', [database]],
  ['with its questions as JSON text', JSON.stringify([database])],
  ['with options and a flag as JSON text', [{ ...database, options: JSON.stringify(options), multiSelect: 'false' }]],
  ['with options that are only labels', [{ ...database, options: ['SQLite', 'Postgres'] }]],
])('AskUserQuestion is answered %s', async (_, questions) => {
  const { call, shown, reply } = start()
  const result = call('AskUserQuestion', { questions })
  await shown()
  await reply('postgres')
  const updatedInput = { questions: [database], answers: { 'Which database?': 'Postgres' } }
  expect(await result).toEqual({ behavior: 'allow', updatedInput })
})

test.each([
  [{}, 'no "questions"'],
  [{ questions: '[{"question": "Which' }, 'neither a list nor the JSON of one'],
  [{ questions: [{ ...database, options: [] }] }, 'question 1 has no "options"'],
])('the model is told what is wrong with %j', async (input, cause) => {
  expect(await start().call('AskUserQuestion', input)).toEqual(denied(cause))
})

test('questions that the person leaves are denied', async () => {
  const { call, shown, reply } = start()
  const result = call('AskUserQuestion', { questions: [database] })
  await shown()
  await reply('never mind')
  expect(await result).toEqual(denied('did not answer'))
})

test.each([
  ['Bash', input],
  ['AskUserQuestion', { questions: [database] }],
])('the signal withdraws %s, before it is shown or after', async (name, input) => {
  const { call, shown, store } = start()
  expect(await call(name, input, { signal: AbortSignal.abort() })).toEqual(denied('did not answer'))
  const controller = new AbortController()
  const result = call(name, input, { signal: controller.signal })
  await shown()
  controller.abort()
  expect(await result).toEqual(denied('did not answer'))
  expect(store.getState().status).toBe('idle')
})

test('parallel calls each get their own answer', async () => {
  const { call, shown, reply } = start()
  const ask = () => call('AskUserQuestion', { questions: [database] })
  const results = Promise.all([ask(), call('Bash', input), ask(), call('Bash', { command: 'ls' })])
  for (const text of ['no', 'yes', 'sqlite', 'postgres']) {
    await shown()
    await reply(text)
  }
  const heard = (await results).map(
    ({ behavior, updatedInput }) => updatedInput?.answers?.[database.question] ?? behavior,
  )
  expect(heard).toEqual(['SQLite', 'deny', 'Postgres', 'allow'])
})

test.each([
  ['expires', () => vi.advanceTimersByTime(3_600_000)],
  ['is dismissed', (store) => store.getState().dismiss()],
])('a permission that %s is not blamed on the person', async (_, end) => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const { call, store } = start()
  const result = call('Bash', input)
  end(store)
  expect(await result).toEqual({ behavior: 'deny', message: 'The user did not answer.' })
})

test.each([
  [['Bash', null, {}], 'no "input"'],
  [['Bash', 'ls', {}], '"input" of the call must be an object'],
  [['Bash', input], 'no "context"'],
  [['AskUserQuestion', { questions: [database] }], 'no "context"'],
  [[undefined, input, {}], 'no "toolName"'],
])('the call %j is denied unseen, with its cause', async (call, cause) => {
  const { store } = start()
  expect(await createCanUseTool(store)(...call)).toEqual(denied(cause))
  expect(store.getState().status).toBe('idle')
})
