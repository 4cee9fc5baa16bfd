import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { panels, rooms } from '../reader/testing/read'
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

// Never edit this one either.
const format2 = readFileSync(new URL('./testing/snapshot-format-2.json', import.meta.url), 'utf8')

test('format 2 opens whole: its page, narrowing, guess, transcript and answers', async () => {
  const onAnswers = vi.fn()
  const chat = startChat({ onAnswers })
  restoreSession(chat.store, format2)
  const { state } = JSON.parse(format2)
  delete state.memory.mayCorrect
  expect(chat.state).toMatchObject(state)
  expect(chat.state).toMatchObject({ shownIds: ['Kettle'], progress: { index: 1, count: 2 } })
  expect(chat.state.transcript).toHaveLength(12)
  expect(chat.state.answers).toMatchObject([{ id: 'db', sublabel: 'MariaDB' }])
  await chat.types('yes', 'select Kettle')
  await chat.types('send', 'submit')
  expect(onAnswers).toHaveBeenCalledExactlyOnceWith({
    db: { optionIds: [], other: 'MariaDB' },
    order: { optionIds: ['Kettle'], note: 'with a lid' },
  })
})

test('format 1 is saved again as format 3, with its prompt as the transcript, however long its labels', () => {
  const [chat, reloaded] = [startChat(), startChat()]
  const { question } = JSON.parse(format1).state
  const options = [{ id: 'long', label: 'x'.repeat(5000) }, ...question.options]
  restoreSession(chat.store, changed({ question: { ...question, options } }))
  restoreSession(reloaded.store, JSON.stringify(saveSession(chat.store)))
  expect(saveSession(chat.store).format).toBe(3)
  expect(reloaded.state.transcript).toMatchObject([
    { questionId: 'panels', from: 'kit', text: 'Did you mean Links Panel E?', asks: true },
  ])
})

// Nor this one.
const format3 = readFileSync(new URL('./testing/snapshot-format-3.json', import.meta.url), 'utf8')

test('format 3 opens whole: its earlier pick, and the reply that was not used', async () => {
  const chat = startChat()
  restoreSession(chat.store, format3)
  expect(saveSession(chat.store)).toMatchObject(JSON.parse(format3))
  chat.state.press('forward')
  await chat.types('I meant birch', 'select Birch room')
  expect([chat.forwarded, chat.onSelect.mock.lastCall[1].replaces.id]).toEqual([['human'], 'Cedar room'])
})

test.each([format1, format2])('confirm: false meant nothing in an older format, and is dropped (%#)', (saved) => {
  const chat = startChat()
  restoreSession(
    chat.store,
    saved.replaceAll('"label": "Links', '"confirm": false, $&').replaceAll('"label": "Kettle', '"confirm": false, $&'),
  )
  expect(JSON.stringify(saveSession(chat.store))).not.toContain('"confirm"')
})

test('whatever was accepted opens again, however long', () => {
  const options = Array.from({ length: 190 }, (_, id) => ({ id: `${id}`, label: 'x', description: 'x'.repeat(10_000) }))
  const [chat, reloaded] = [startChat(), startChat()]
  void chat.state.askAll(Array(14).fill({ options }))
  restoreSession(reloaded.store, JSON.stringify(saveSession(chat.store)))
  expect(reloaded.state.progress).toEqual({ index: 0, count: 14 })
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
  [format3.replace('"question": 0', '"question": 9'), '"question" is missing or broken'],
  [format2.replace('"page": 1', '"page": 9'), 'do not fit its question'],
  [null, 'not a session snapshot'],
  [{ state: {} }, 'not a session snapshot'],
  [{ format: 4, state: {} }, 'has format 4, and this release reads up to 3'],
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
