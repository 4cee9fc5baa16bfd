import { agent } from '@agentclientprotocol/sdk'
import { createClarificationStore } from 'clarify-kit/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createClient } from './acp'

const once = { optionId: 'a', kind: 'allow_once', name: 'Yes' }
const always = { optionId: 'b', kind: 'allow_always', name: 'Yes, for all npm commands' }
const reject = { optionId: 'c', kind: 'reject_once', name: 'No' }
const never = { optionId: 'd', kind: 'reject_always', name: 'Never' }
const toolCall = {
  toolCallId: 'call',
  title: 'Install the packages',
  rawInput: { command: 'npm install' },
  content: [{ type: 'diff', path: '/app/package.json', oldText: 'one', newText: 'two' }],
}

function ask(options = [never, always, reject, once], cancellationSignal) {
  const onForward = vi.fn()
  const store = createClarificationStore({ onForward })
  const connection = agent().connect(createClient(store))
  onTestFinished(() => connection.close())
  const params = { sessionId: 'session', toolCall, options }
  const response = connection.client.request('session/request_permission', params, { cancellationSignal })
  const shown = () => vi.waitUntil(() => store.getState().question, 10_000)
  return { store, onForward, shown, outcome: response.then(({ outcome }) => outcome) }
}

test.each([
  ['yes', once],
  ['always', always],
  ['no', reject],
])('%j selects the agent’s option of that kind', async (text, { optionId }) => {
  const { store, shown, outcome } = ask()
  const { source, details, options } = await shown()
  expect([source, options[1].label]).toEqual(['Coder', always.name])
  expect(details).toMatch(/npm install.*package\.json.*one.*two/s)
  await store.getState().reply(text)
  expect(await outcome).toEqual({ outcome: 'selected', optionId })
})

test('a no never lasts, and its words are forwarded', async () => {
  const { store, shown, outcome, onForward } = ask([once, never])
  await shown()
  await store.getState().reply('no, use pnpm instead')
  expect(await outcome).toEqual({ outcome: 'cancelled' })
  expect(onForward).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('use pnpm instead'))
})

test.each(['host', 'agent'])('the %s can cancel', async (who) => {
  const controller = new AbortController()
  const { store, shown, outcome } = ask(undefined, controller.signal)
  await shown()
  if (who === 'host') store.getState().dismiss()
  else controller.abort()
  expect(await outcome).toEqual({ outcome: 'cancelled' })
  expect(store.getState().status).toBe('idle')
})

test('a request that cannot be allowed once gets an error that says so', async () => {
  const error = await ask([always, reject]).outcome.catch((error) => error)
  expect(JSON.stringify(error.data)).toContain('allow_once')
})
