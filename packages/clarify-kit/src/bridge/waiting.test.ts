import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createBridge } from '.'
import { startAgent } from './testing/agent'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const GUESS = 'my parents prefer cedar'
const options = ['Maple', 'Cedar', 'Birch'].map((label) => ({ id: label, label }))
const rooms = { id: 'rooms', input: { question: 'Which room?', options } }

function start(calls, fields, config) {
  const saveWaiting = (texts) => (agent.side.waiting = texts)
  const agent = startAgent(calls, { takesCorrections: false, saveWaiting, ...fields }, config)
  return Object.assign(agent, {
    heard: () => agent.deliveries.flatMap(({ text }) => text?.split(/\n+/) ?? []),
    pending: () => agent.bridge.getView().pendingLines.map(({ text }) => text),
    async sends(...texts) {
      for (const text of texts) void agent.bridge.send(text)
      await agent.settle()
    },
  })
}

describe('held text stays as it is when the next message contains it', () => {
  test('after a failed delivery', async () => {
    const agent = start([rooms])
    await agent.types('second')
    agent.isOffline = true
    await agent.types('Email Dana')
    agent.isOffline = false
    await agent.types('Email Dana and Bob')
    expect(agent.heard()).toEqual(['Email Dana', 'Email Dana and Bob'])
  })

  test('after a reload, where it is on screen again', async () => {
    const agent = start([], { busy: true })
    await agent.types('order 1')
    await agent.reload()
    await agent.types('order 12')
    expect(agent.pending()).toEqual(['order 1', 'order 12'])
    await agent.update({ busy: false })
    expect(agent.heard()).toEqual(['order 1', 'order 12'])
  })
})

describe.each([false, true])('busy with a list open (takesCorrections: %s)', (takesCorrections) => {
  async function busyAfter(...texts) {
    const agent = start([rooms], { takesCorrections })
    await agent.types(...texts)
    await agent.update({ busy: true })
    return agent
  }

  test('a reply waits, and is read afterwards', async () => {
    const agent = await busyAfter()
    await agent.sends('second')
    expect([agent.pending(), agent.bridge.store.getState().status]).toEqual([['second'], 'asking'])
    await agent.update({ busy: false })
    expect(agent.deliveries).toEqual([{ results: { rooms: { status: 'picked', options: [options[1]] } } }])
  })

  test('a yes takes no guess that the person has not seen', async () => {
    const agent = await busyAfter()
    await agent.sends(GUESS, 'yes')
    await agent.update({ busy: false })
    expect(agent.bridge.store.getState().selectedIds).toEqual([])
    expect(agent.deliveries.map(({ results }) => results.rooms?.status)).not.toContain('picked')
  })

  test.each([
    [[], GUESS],
    [[GUESS], 'no'],
  ])('a reload loses, doubles and reorders nothing: %j, then "%s"', async (before, text) => {
    const agent = await busyAfter(...before)
    await agent.sends(text)
    await agent.reload()
    await agent.update({ busy: false })
    await agent.types('Show my invoices please')
    expect(agent.heard()).toEqual([...before, text, 'Show my invoices please'])
  })

  test('what a click frees is sent once after a reload', async () => {
    const agent = await busyAfter(GUESS)
    await agent.settle(agent.bridge.select('Maple'))
    await agent.reload()
    await agent.update({ busy: false })
    await agent.types('Show my invoices please')
    expect(agent.heard()).toEqual([GUESS, 'Show my invoices please'])
  })
})

test('a guess and the request after it are sent once, as typed', async () => {
  const agent = start([rooms])
  const texts = [`${GUESS}. Email Dana`, `${GUESS}. Email Bob`, 'Show my invoices please']
  await agent.types(...texts)
  expect(agent.heard()).toEqual(texts)
})

test('a later pick follows the text that it frees', async () => {
  const agent = start([rooms], { takesCorrections: true })
  await agent.types('how do they differ?', GUESS, 'first')
  expect(agent.heard()).toEqual(['how do they differ?', GUESS, 'first (Maple)'])
})

test('a reply that a model is reading outlives a reload', async () => {
  const agent = start([rooms], {}, { resolver: () => new Promise(() => {}) })
  await agent.sends('spreadsheet')
  const reloaded = start(agent.side.calls, { waiting: agent.side.waiting, saveWaiting() {} })
  await reloaded.settle()
  expect(reloaded.heard()).toEqual(['spreadsheet'])
})

test('createBridge says where a config goes', () =>
  expect(() => createBridge({ onSelect() {} })).toThrow('update(agent, config)'))
