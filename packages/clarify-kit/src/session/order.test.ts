import { describe, expect, test } from 'vitest'
import { rooms } from '../reader/testing/read'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'

const GUESS = 'my parents prefer cedar'
const thinking = { resolver: () => new Promise(() => {}) }
const linesOf = (chat) => chat.state.transcript.map(({ from, text }) => (from === 'kit' ? from : text))

describe('the transcript has each reply as it was typed', () => {
  test('also one that ends the wait for a model', async () => {
    const chat = chatShowing(rooms, thinking)
    void chat.state.reply('spreadsheet')
    await chat.state.reply('first')
    expect(linesOf(chat)).toEqual(['kit', 'spreadsheet', 'kit', 'first'])
  })

  test('also one that a callback of the reply before it overtakes', async () => {
    const chat = chatShowing(rooms, {
      ...thinking,
      onOutcome: ({ kind }) => kind === 'unclear' && chat.state.dismiss(),
    })
    void chat.state.reply('spreadsheet')
    await chat.state.reply('first')
    expect([linesOf(chat), chat.forwarded]).toEqual([['kit', 'spreadsheet', 'kit', 'first'], ['first']])
  })

  test('also the no that makes a guess an own answer', async () => {
    const chat = chatShowing(rooms, {}, { allowOther: true })
    await chat.state.reply(GUESS)
    await chat.types('no', 'other', { forward: GUESS })
    expect(linesOf(chat)).toEqual(['kit', GUESS, 'kit', 'no'])
  })
})

test.each([
  ['a long paste', 'log line '.repeat(300)],
  ['a slash command', '/help'],
  ['a reply to another list', 'second', { questionId: 'gone' }],
])('%s does not overtake the sentence behind a guess', async (_, text, options) => {
  const chat = chatShowing(rooms)
  await chat.state.reply(GUESS)
  await chat.state.reply(text, options)
  chat.state.dismiss()
  expect(chat.forwarded).toEqual([`${GUESS}\n${text}`])
})

test('a blank reply forwards nothing, and frees nothing', async () => {
  const chat = chatShowing(rooms)
  await chat.state.reply(GUESS)
  await chat.types(' ', 'pass', { status: 'confirming' })
  expect(chat.forwarded).toEqual([])
})

describe('a reply that was saved while a model read it', () => {
  function saved() {
    const chat = chatShowing(rooms, thinking)
    void chat.state.reply(GUESS)
    return { chat, json: JSON.stringify(saveSession(chat.store)) }
  }

  test.each([
    ['its pill', (chat) => chat.state.press('forward')],
    ['a click', (chat) => chat.state.select('Maple room')],
    ['a reply', (chat) => chat.state.reply('hmm')],
  ])('is forwarded once, by %s', async (_, act) => {
    const chat = startChat()
    restoreSession(chat.store, saved().json)
    expect(chat.forwarded).toEqual([])
    await act(chat)
    expect(chat.forwarded).toEqual([GUESS])
    chat.state.dismiss()
    expect(chat.forwarded).toEqual([GUESS])
  })

  test('stays with its thread, and the switch runs no callback', () => {
    const { chat, json } = saved()
    restoreSession(chat.store, saveSession(startChat().store))
    chat.state.dismiss()
    restoreSession(chat.store, json)
    expect([chat.forwarded, chat.onOutcome.mock.calls]).toEqual([[], []])
    chat.state.dismiss()
    expect(chat.forwarded).toEqual([GUESS])
  })
})
