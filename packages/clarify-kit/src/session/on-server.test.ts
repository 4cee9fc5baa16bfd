import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { restoreSession, saveSession } from './snapshot'
import { startChat } from './testing/chat'
import { database } from './testing/form'

const NAMES = ['Steel kettle', 'Desk lamp', 'Red backpack', 'Yoga mat', 'Camping tent', 'Blue backpack', 'Toaster']
const orders = NAMES.map((label, at) => ({ id: label, label, facts: { date: `2026-12-${20 - at}` } }))
const firstPage = { id: 'order', options: orders.slice(0, 3), cursor: '3', pageSize: 3 }

async function fromServer({ cursor, query }) {
  await new Promise((resolve) => setTimeout(resolve, 100))
  if (query?.includes('oldest')) return { options: orders.slice(-1) }
  if (query) return { options: orders.filter(({ label }) => query.includes(label.split(' ').at(-1).toLowerCase())) }
  const end = Number(cursor) + 3
  return { options: orders.slice(Number(cursor), end), cursor: end < orders.length ? String(end) : undefined }
}

function start(load = fromServer, question = {}, config = {}) {
  const loadOptions = vi.fn(load)
  const chat = startChat({ loadOptions, ...config })
  chat.state.ask({ ...firstPage, ...question })
  return Object.assign(chat, {
    loadOptions,
    async says(text) {
      const outcome = chat.state.reply(text)
      await vi.runAllTimersAsync()
      return outcome
    },
    async pressesMore() {
      chat.state.press('more')
      await vi.runAllTimersAsync()
    },
    pills: () => chat.state.controls.map(({ label }) => label),
  })
}

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

describe('Show more', () => {
  test('loads at the cursor, appends and turns the page, until the server has no more', async () => {
    const chat = start()
    chat.state.press('more')
    expect(chat.state.pending).toBe(true)
    await vi.runAllTimersAsync()
    expect(chat.loadOptions.mock.calls[0][0]).toMatchObject({ question: { id: 'order' }, cursor: '3' })
    expect(chat.state).toMatchObject({ pending: false, shownIds: NAMES.slice(3, 6) })
    await chat.says('show more')
    expect([chat.state.shownIds, chat.pills()]).toEqual([['Toaster'], ['Previous']])
    chat.state.select('Toaster')
    expect([chat.picks, chat.endings, chat.forwarded]).toEqual([['Toaster'], ['picked'], []])
  })

  test('a number is a place on the page that was loaded', async () => {
    const chat = start()
    await chat.pressesMore()
    await chat.says('2')
    expect([chat.picks, chat.loadOptions.mock.calls.length]).toEqual([['Camping tent'], 1])
  })

  test('keeps the ticks', async () => {
    const chat = start(fromServer, { multiple: true })
    chat.state.toggle('Desk lamp')
    await chat.pressesMore()
    expect(chat.state.selectedIds).toEqual(['Desk lamp'])
  })

  test('is also offered for onMore, at a cursor or a full last page', () => {
    for (const question of [{}, { cursor: undefined }]) {
      const onMore = vi.fn()
      const chat = start(fromServer, question, { loadOptions: undefined, onMore })
      chat.state.press('more')
      expect(onMore).toHaveBeenCalledOnce()
    }
  })
})

describe('a search', () => {
  test.each([
    ['the tent', 'Camping tent'],
    ['my oldest order', 'Toaster'],
  ])('for "%s" offers what it finds, and picks nothing', async (text, id) => {
    const chat = start()
    expect(await chat.says(text)).toMatchObject({ kind: 'confirm', optionId: id })
    expect([chat.loadOptions.mock.calls[0][0].query, chat.picks]).toEqual([text, []])
    await chat.says('yes')
    expect([chat.picks, chat.forwarded]).toEqual([[id], []])
  })

  test('finds what else has part of a name, and the next reply chooses among those', async () => {
    const chat = start()
    await chat.says('the backpack')
    expect([chat.state.shownIds, chat.picks]).toEqual([['Red backpack', 'Blue backpack'], []])
    await chat.says('blue')
    expect([chat.picks, chat.forwarded]).toEqual([['Blue backpack'], []])
  })

  test('is narrowed by a date that the server has ignored', async () => {
    const chat = start(fromServer, {}, { now: () => new Date(2026, 11, 22).getTime() })
    expect(await chat.says('the backpack from December 15')).toMatchObject({
      kind: 'confirm',
      optionId: 'Blue backpack',
    })
  })

  test('is made for a question only where a mention picks', async () => {
    expect((await start().says('where is my tent?')).forward).toBe('where is my tent?')
    const chat = start(fromServer, { picksBy: 'mention' })
    expect(await chat.says('where is my tent?')).toMatchObject({ kind: 'confirm', optionId: 'Camping tent' })
    await chat.says('yes')
    expect([chat.picks, chat.forwarded]).toEqual([['Camping tent'], ['where is my tent?']])
  })

  test('that finds nothing leaves the reply as it was read', async () => {
    const chat = start()
    expect((await chat.says('email Dana the report')).kind).toBe('new-topic')
    expect(chat.forwarded).toEqual(['email Dana the report'])
  })

  test('whose results are turned down forwards its words', async () => {
    const chat = start()
    await chat.says('how about I buy a new backpack for school')
    chat.state.dismiss()
    expect(chat.forwarded).toEqual(['how about I buy a new backpack for school'])
  })

  test.each(['2', 'the last one', 'desk lamp', 'hmm', 'never mind', 'no'])('is not made for "%s"', async (text) => {
    const chat = start()
    await chat.says(text)
    expect(chat.loadOptions).not.toHaveBeenCalled()
  })

  test('without loadOptions, "the oldest" and part of a name only suggest', async () => {
    for (const text of ['the oldest', 'backpack']) {
      const chat = start(fromServer, {}, { loadOptions: undefined })
      expect(await chat.says(text)).toMatchObject({ kind: 'confirm', optionId: 'Red backpack' })
    }
  })

  test('is made for part of a name, also beside the whole name of another option', async () => {
    const text = 'the desk lamp is fine, its the backpack that is broken'
    const chat = start(fromServer, { picksBy: 'mention' })
    await chat.says(text)
    chat.state.dismiss()
    void chat.state.askAll([{ ...firstPage, id: 'item', picksBy: 'mention' }, database], { from: text })
    expect([chat.picks, chat.state.answers]).toEqual([[], []])
  })

  test('is made for `from`, whose other answers stand', async () => {
    const chat = start()
    chat.state.dismiss()
    void chat.state.askAll([{ ...firstPage, id: 'item' }, database], { from: 'the tent, in sqlite' })
    await vi.runAllTimersAsync()
    expect([chat.state.status, chat.state.suggestedIds]).toEqual(['confirming', ['Camping tent']])
    await chat.says('yes')
    expect([chat.state.status, chat.forwarded]).toEqual(['reviewing', []])
  })

  test('works in a form, and what it found outlives a reload', async () => {
    const chat = start()
    chat.state.dismiss()
    const answers = chat.state.askAll([{ ...firstPage, id: 'item' }, database])
    await chat.says('the tent')
    restoreSession(chat.store, JSON.stringify(saveSession(chat.store)))
    for (const text of ['yes', 'sqlite', 'send']) await chat.says(text)
    expect((await answers).item).toEqual({ optionIds: ['Camping tent'] })
  })
})

describe('a reply that also answers a later question', () => {
  const problem = { id: 'problem', options: ['Broken', 'Late'].map((label) => ({ id: label, label })) }
  function startComplaint() {
    const chat = start()
    chat.state.dismiss()
    return Object.assign(chat, { sent: chat.state.askAll([{ ...firstPage, id: 'item' }, problem]) })
  }

  test.each([
    [['the tent is broken', 'yes'], 'Camping tent'],
    [['the backpack is broken', 'blue'], 'Blue backpack'],
  ])('is searched for, and answers both: %j', async (replies, id) => {
    const chat = startComplaint()
    for (const text of [...replies, 'send']) await chat.says(text)
    expect(await chat.sent).toMatchObject({ item: { optionIds: [id] }, problem: { optionIds: ['Broken'] } })
  })

  test.each([
    ['broken', 0],
    ['the canoe is broken', 1],
  ])('keeps that answer if it names no option: "%s"', async (text, searches) => {
    const chat = startComplaint()
    await chat.says(text)
    expect(chat.state.answers).toMatchObject([{ id: 'problem', sublabel: 'Broken' }])
    expect(chat.loadOptions).toHaveBeenCalledTimes(searches)
  })
})

describe('a load that goes wrong', () => {
  test("with unread: 'forward' holds no text back, and a second try does not forward it again", async () => {
    const chat = start(fromServer, {}, { unread: 'forward' })
    chat.loadOptions.mockRejectedValueOnce(new Error('offline')).mockRejectedValueOnce(new Error('offline'))
    await chat.says('the tent')
    expect([chat.forwarded, chat.pills()]).toEqual([['the tent'], ['Try again']])
    await chat.pressesMore()
    await chat.pressesMore()
    expect(chat.state.suggestedIds).toEqual(['Camping tent'])
    chat.state.dismiss()
    expect(chat.forwarded).toEqual(['the tent'])
  })

  test.each([
    ['fails', () => Promise.reject(new Error('secret'))],
    ['hangs', () => new Promise(() => {})],
    ['gives bad options', async () => ({ options: [{ id: 1 }] })],
    ['gives nothing', async () => {}],
  ])('and %s can be tried again', async (_, load) => {
    const chat = start()
    chat.loadOptions.mockImplementationOnce(load)
    await chat.pressesMore()
    expect([chat.state.prompt.lead, chat.pills()]).toEqual(["I couldn't load the options.", ['Try again']])
    await chat.pressesMore()
    expect(chat.state.shownIds).toEqual(NAMES.slice(3, 6))
  })

  test('keeps the words of a search, to try again or to send', async () => {
    const chat = start()
    chat.loadOptions.mockRejectedValueOnce(new Error('offline'))
    await chat.says('the tent')
    expect(chat.pills()).toEqual(['Try again', 'Send it as a message'])
    await chat.says('try again')
    await chat.says('yes')
    expect([chat.picks, chat.forwarded]).toEqual([['Camping tent'], []])
  })

  test.each([
    ['a click', (chat) => chat.state.select('Desk lamp')],
    ['a reply', (chat) => chat.state.reply('2')],
    ['another list', (chat) => chat.shows(['Tea', 'Coffee', 'Water'])],
  ])('a late answer does nothing after %s', async (_, overtake) => {
    const chat = start()
    chat.state.press('more')
    await overtake(chat)
    await vi.runAllTimersAsync()
    expect([chat.state.question.options.length, chat.state.pending, chat.forwarded]).toEqual([3, false, []])
    expect(chat.loadOptions.mock.calls[0][1].signal.aborted).toBe(true)
  })
})
