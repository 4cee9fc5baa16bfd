import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { de } from '../locales/de'
import { startAgent } from './testing/agent'

const HOUR = 3_600_000
const approval = (id) => ({ id, approval: { source: 'shell', details: `rm ${id}` } })
const rooms = {
  id: 'rooms',
  input: { question: 'Which room?', options: ['Cedar', 'Maple'].map((id) => ({ id, label: id })) },
}
const ALLOWED = { status: 'allowed', always: false }

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test.each([
  ['yes', ALLOWED],
  ['no', { status: 'denied' }],
  ['no, use pnpm instead', { status: 'denied', note: 'use pnpm instead' }],
  ['what does it delete?', { status: 'denied', note: 'what does it delete?' }],
])('"%s" is the result, and no message', async (text, result) => {
  const agent = startAgent([approval('a')])
  await agent.types(text)
  expect(agent.deliveries).toEqual([{ results: { a: result } }])
  expect(agent.decisions).toMatchObject([{ allowed: result === ALLOWED }])
})

test('a decision can be taken back until it leaves, and not after', async () => {
  const agent = startAgent([approval('a'), approval('b')])
  await agent.types('yes', 'sorry, I meant no', 'yes')
  agent.bridge.select('allow', agent.listOf('a').id)
  await agent.settle()
  expect(agent.deliveries).toEqual([{ results: { a: { status: 'denied' }, b: ALLOWED } }])
  expect(agent.decisions.map(({ allowed }) => allowed)).toEqual([false, true])
})

test.each([
  'actually deny the first one',
  'undo',
  'go back',
  'wait, no',
  'never mind',
  '/stop',
  'no, use pnpm instead',
])('after "%s" an allow that has not left is asked again, also across a reload', async (note) => {
  const agent = startAgent([approval('a'), approval('b')])
  await agent.types('yes', note)
  await agent.reload()
  expect([agent.deliveries, agent.bridge.store.getState().question.details]).toEqual([[], 'rm a'])
  await agent.types('no')
  expect(agent.deliveries).toEqual([{ results: { a: { status: 'denied' }, b: { status: 'denied', note } } }])
})

test.each(['deny both', 'no to both', 'no to all', 'stop, cancel everything', "don't run either"])(
  '"%s" denies every request that has not left',
  async (note) => {
    const agent = startAgent(['a', 'b', 'c'].map(approval))
    await agent.types('yes', note)
    const denied = { status: 'denied', note }
    expect(agent.deliveries).toEqual([{ results: { a: denied, b: denied, c: denied } }])
  },
)

test.each(['no', 'no thanks', 'Deny', 'not this one', '2'])('"%s" leaves an earlier allow alone', async (text) => {
  const agent = startAgent([approval('a'), approval('b')])
  await agent.types('yes', 'hmm', text)
  expect(agent.deliveries).toEqual([{ results: { a: ALLOWED, b: { status: 'denied' } } }])
})

test.each(['stop, cancel everything', 'undo', 'wait, no', "don't run that command"])(
  '"%s" at a question takes back the allow before it',
  async (text) => {
    const agent = startAgent([approval('a'), rooms])
    await agent.types('yes', text)
    expect([agent.deliveries, agent.bridge.store.getState().question.details]).toEqual([[], 'rm a'])
    await agent.types('no', 'maple')
    expect(agent.deliveries[0].results.a).toEqual({ status: 'denied' })
  },
)

test('the card of an allow that has not left takes a click on Deny', async () => {
  const agent = startAgent([approval('a'), approval('b')])
  await agent.types('yes')
  expect(agent.listOf('a').final).toBe(false)
  agent.bridge.select('deny', agent.listOf('a').id)
  await agent.types('yes')
  expect(agent.deliveries).toEqual([{ results: { a: { status: 'denied' }, b: ALLOWED } }])
})

test('text beside an allowed call follows it in a delivery of its own', async () => {
  const agent = startAgent([approval('a'), rooms])
  await agent.types('yes', 'book me a flight to Oslo')
  expect(agent.deliveries).toMatchObject([
    { results: { a: ALLOWED, rooms: { status: 'skipped' } } },
    { text: 'book me a flight to Oslo' },
  ])
  expect(agent.deliveries[0].text).toBeUndefined()
})

test('leaving a question denies the approval behind it', async () => {
  const agent = startAgent([rooms, approval('a')])
  await agent.types('book me a flight to Oslo')
  expect(agent.deliveries).toMatchObject([
    { results: { a: { status: 'denied' } } },
    { text: 'book me a flight to Oslo' },
  ])
})

test('a yes that was typed before the request allows nothing, and is sent after the decision', async () => {
  const agent = startAgent([], { busy: true })
  await agent.types('yes')
  await agent.update({ calls: [approval('a')], busy: false })
  expect(agent.deliveries).toEqual([])
  await agent.types('no')
  expect(agent.deliveries).toMatchObject([{ results: { a: { status: 'denied' } } }, { text: 'yes' }])
})

test('a reload renews no hour, and leave that has not left expires too', async () => {
  const agent = startAgent([approval('a'), approval('b')])
  await agent.types('yes')
  await agent.reload(720 * HOUR)
  const expired = { status: 'denied', expired: true }
  expect(agent.deliveries).toEqual([{ results: { a: expired, b: expired } }])
})

test('an expiry that cannot be delivered is not tried for ever', async () => {
  const deliver = vi.fn(() => Promise.reject(new Error('offline')))
  const agent = startAgent([{ id: 'a', approval: { expiresAt: Date.now() } }], { deliver })
  await agent.settle()
  expect(deliver).toHaveBeenCalledTimes(2)
})

test('a call that the host stops listing is withdrawn, and another command under its id is asked anew', async () => {
  const agent = startAgent([approval('a')])
  await agent.update({ calls: [{ id: 'a', approval: { details: 'ls' } }] })
  expect(agent.bridge.store.getState().question.details).toBe('ls')
  await agent.update({ calls: [] })
  expect([agent.bridge.store.getState().question, agent.deliveries]).toEqual([null, []])
})

test('a lone question is still final', () => {
  expect(startAgent([rooms], { takesCorrections: false }).listOf('rooms')).toMatchObject({ final: true })
})

test("the host's own approval sets a call aside", async () => {
  const agent = startAgent([rooms])
  const decision = agent.bridge.store.getState().askApproval({})
  await vi.advanceTimersByTimeAsync(1500)
  await agent.types('yes', 'maple')
  expect([await decision, agent.deliveries]).toMatchObject([
    { allowed: true },
    [{ results: { rooms: { status: 'picked' } } }],
  ])
})

test('the pills are in the language of the config', () => {
  expect(startAgent([approval('a')], {}, { locale: de }).listOf('a').options[0].label).toBe('Erlauben')
})
