import { afterEach, expect, test, vi } from 'vitest'
import { optionsOf, rooms } from '../reader/testing/read'

afterEach(async () => {
  vi.useRealTimers()
  await vi.dynamicImportSettled()
})

/** A session whose reader is a chunk that arrives, or fails, when the test says so. */
async function start() {
  vi.resetModules()
  let chunk
  const expectChunk = () => new Promise((resolve, reject) => (chunk = { resolve, reject }))
  const serve = () => {
    const arrival = expectChunk()
    arrival.catch(() => {})
    vi.doMock('../reader', async (load) => arrival.then(load))
  }
  serve()
  const [forwarded, picks] = [[], []]
  const { createLazySession: createSession } = await import('./lazy')
  const store = createSession({ onForward: (text) => forwarded.push(text), onSelect: ({ id }) => picks.push(id) })
  const arrive = () => chunk.resolve()
  const fail = () => chunk.reject(new Error('offline'))
  return { ...store.getState(), store, forwarded, picks, arrive, fail, serve }
}

const question = { options: optionsOf(...rooms) }

test('replies that come before the reader show at once, and are read in order', async () => {
  const chat = await start()
  chat.ask(question)
  const replies = ['how do they differ?', 'cedar', 'email Dana'].map((text) => chat.reply(text))
  expect(chat.store.getState().transcript.filter(({ pending }) => pending)).toHaveLength(3)
  chat.arrive()
  await Promise.all(replies)
  expect([chat.picks, chat.forwarded]).toEqual([['Cedar room'], ['how do they differ?', 'email Dana']])
  expect(chat.store.getState().pending).toBe(false)

  chat.ask(question)
  void chat.reply('first')
  expect(chat.picks).toHaveLength(2)
})

test('the kit’s answer to a waiting reply stands before the replies behind it', async () => {
  const chat = await start()
  chat.ask(question)
  const replies = ['hmm', 'second', 'email Dana'].map((text) => chat.reply(text))
  chat.arrive()
  await Promise.all(replies)
  const lines = chat.store.getState().transcript.map(({ from, text }) => (from === 'kit' ? from : text))
  expect(lines).toEqual(['kit', 'hmm', 'kit', 'second', 'email Dana'])
})

test.each([
  ['a click', (chat) => chat.select('Maple room'), ['Maple room']],
  ['another list', (chat) => chat.ask({ options: optionsOf('Keep', 'Drop') }), []],
])('a reply that %s overtakes is forwarded, and picks nothing', async (_, overtake, picks) => {
  const chat = await start()
  chat.ask(question)
  const reply = chat.reply('second')
  overtake(chat)
  chat.arrive()
  expect([(await reply).kind, chat.picks, chat.forwarded]).toEqual(['superseded', picks, ['second']])
})

test('if the chunk fails, text is forwarded, the list stays, and the next reply tries again', async () => {
  const chat = await start()
  chat.ask(question)
  const reply = chat.reply('cedar')
  chat.fail()
  expect(await reply).toMatchObject({ kind: 'pass', forward: 'cedar' })
  chat.serve()
  chat.arrive()
  await chat.reply('birch')
  expect([chat.picks, chat.forwarded]).toEqual([['Birch room'], ['cedar']])
})

test.each([
  [true, 10_000],
  [false, 500],
])('a chunk that never comes holds text only so long (a list is open: %s)', async (isOpen, ms) => {
  const chat = await start()
  vi.useFakeTimers()
  if (isOpen) chat.ask(question)
  void chat.reply('cedar')
  await vi.advanceTimersByTimeAsync(ms - 1)
  expect(chat.forwarded).toEqual([])
  await vi.advanceTimersByTimeAsync(1)
  expect(chat.forwarded).toEqual(['cedar'])
  chat.fail()
})
