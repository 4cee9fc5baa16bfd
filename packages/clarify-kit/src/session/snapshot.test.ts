import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { panels, rooms } from '../interpret/testing/read'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'

// Written by the first release. Never edit it: every later release must open it.
const format1 = readFileSync(new URL('./testing/snapshot-format-1.json', import.meta.url), 'utf8')
const changed = (state) => ({ format: 1, state: { ...JSON.parse(format1).state, ...state } })

test('format 1 opens whole, and the conversation goes on', async () => {
  const chat = startChat()
  restoreSession(chat.store, format1)
  expect(chat.state).toMatchObject({
    status: 'confirming',
    question: { id: 'panels', request: 'open links', options: [{ value: { pinned: true } }, {}] },
    prompt: { text: 'Did you mean Links Panel E?' },
    attemptCount: 1,
    hesitationCount: 1,
    settled: [
      { id: 'rooms', selectedIds: ['Cedar room'] },
      { id: 'plans', selectedIds: [] },
    ],
  })
  expect([chat.onSelect, chat.onSettle, chat.onOutcome, chat.onEvent].flatMap((spy) => spy.mock.calls)).toEqual([])
  await chat.types('yes', 'select Links Panel E')
  await chat.types('back to the options, the second one', 'select Pro')
})

test('a pick is not made again after a reload, and its list stays settled', async () => {
  const [before, after] = [chatShowing(rooms, {}, { id: 'rooms' }), startChat()]
  await before.types('cedar', 'select Cedar room')
  restoreSession(after.store, JSON.stringify(saveSession(before.store)))
  after.shows(rooms, { id: 'rooms' })
  after.state.select('Cedar room')
  expect([after.state.status, after.picks, after.endings]).toEqual(['selected', [], []])
})

test('switching threads abandons a model call', async () => {
  const chat = chatShowing(rooms, { resolver: vi.fn(() => new Promise(() => {})) })
  const late = chat.state.reply('blue')
  restoreSession(chat.store, format1)
  expect((await late).kind).toBe('superseded')
  expect(chat.state).toMatchObject({ status: 'confirming', pending: false })
})

test.each([
  ['{"format":1,', 'not valid JSON'],
  [null, 'not a session snapshot'],
  [{ state: {} }, 'not a session snapshot'],
  [{ format: 3, state: {} }, 'has format 3, and this release reads up to 2'],
  [{ format: 1 }, '"status" is missing or broken'],
  [changed({ attemptCount: -1 }), '"attemptCount" is missing or broken'],
  [changed({ question: { id: 'q', options: [] } }), '"question" is missing or broken'],
  [changed({ question: null }), 'do not fit its question'],
  [changed({ suggestedIds: ['Links Panel F'] }), 'do not fit its question'],
])('bad snapshot %# is refused, and the session still works', async (snapshot, cause) => {
  const chat = chatShowing(panels)
  expect(() => restoreSession(chat.store, snapshot)).toThrow(cause)
  await chat.types('first', 'select Links Panel D')
})

test('a snapshot cannot replace the actions', () => {
  const chat = startChat()
  restoreSession(chat.store, changed({ ask: 'broken', constructor: 1 }))
  expect(chat.shows(rooms).options).toHaveLength(3)
})
