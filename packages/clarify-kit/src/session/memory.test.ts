import { describe, expect, test } from 'vitest'
import { buildChatContext } from '../reader/chat/build'
import { optionsOf, panels, rooms } from '../reader/testing/read'
import { en } from '../locales/en'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'

const [D, E] = panels

describe('the last turn is remembered', () => {
  test.each([[['no']], [['hmm']], [['hmm', 'no']]])(
    'after a pick and %j, "the other one" corrects it',
    async (replies) => {
      const chat = chatShowing(panels)
      await chat.types('first', `select ${D}`)
      for (const text of replies) await chat.types(text, 'pass', { forward: text })
      await chat.types('the other one', `select ${E}`)
      expect([chat.onSelect.mock.lastCall[1].replaces.id, chat.endings]).toEqual([D, ['picked']])
    },
  )

  test('but not after anything else, or a minute later', async () => {
    const [moved, late] = [chatShowing(panels), chatShowing(panels)]
    for (const text of ['first', 'no', 'thanks']) await moved.state.reply(text)
    for (const text of ['first', 'no']) await late.state.reply(text)
    late.clock.time += 60_001
    for (const chat of [moved, late]) await chat.types('the other one', 'pass')
  })

  test('a run of refusals shows the way out', async () => {
    const chat = chatShowing(rooms)
    await chat.types('wrong one', 'reject')
    await chat.types('wrong one', 'reject', { controls: [] })
    await chat.types('wrong one', 'reject', { controls: [{ id: 'none' }, { id: 'start-over' }] })
  })

  test('the same pick again is one act', async () => {
    const chat = chatShowing(rooms)
    for (const text of ['first', 'not that', 'first']) await chat.state.reply(text)
    expect(chat.onSelect.mock.calls.map(([, { replaces }]) => replaces)).toEqual([undefined])
  })
})

describe('the transcript', () => {
  test('it has what was typed and said, in order, with its list', async () => {
    const chat = chatShowing(rooms, {}, { id: 'rooms', text: 'Which room?' })
    for (const text of ['hmm', 'how do they differ?', 'cedar', 'thanks']) await chat.state.reply(text)
    expect(chat.state.transcript).toMatchObject(
      [
        { from: 'kit', text: 'Which room? Pick one, or say "none of these".', asks: true },
        { from: 'person', text: 'hmm' },
        { from: 'kit', text: 'No rush. Which room?', asks: true },
        { from: 'person', text: 'how do they differ?', forwarded: true },
        { from: 'person', text: 'cedar' },
        {
          from: 'kit',
          text: "Got it, I'll use Cedar room. If you meant another one, pick it below.",
          question: { id: 'rooms' },
        },
      ]
        .map((line) => ({ questionId: 'rooms', ...line }))
        .concat({ from: 'person', text: 'thanks', forwarded: true }),
    )
  })

  test('a page that is turned by a click adds no line', () => {
    const chat = chatShowing(rooms, {}, { pageSize: 2 })
    chat.state.press('more')
    expect(chat.state.transcript.map(({ text }) => text)).toEqual([chat.state.prompt.text])
  })

  test('it is bounded', () => {
    const chat = startChat()
    for (let list = 0; list < 600; list++) chat.shows(panels)
    expect(chat.state.transcript).toHaveLength(500)
    expect(chat.state.transcript.filter(({ question }) => question)).toHaveLength(20)
  })
})

test('the same id again takes up any change to the question', () => {
  const chat = chatShowing(rooms, {}, { id: 'q' })
  chat.shows(rooms, { id: 'q', multiple: true })
  expect([chat.state.question.multiple, chat.state.controls[0].id, chat.endings]).toEqual([true, 'done', []])
})

test('an id that is a number becomes text, so its snapshot opens', () => {
  const [chat, reloaded] = [chatShowing(rooms, {}, { id: 42 }), startChat()]
  restoreSession(reloaded.store, JSON.stringify(saveSession(chat.store)))
  expect(reloaded.state.question.id).toBe('42')
})

test('an Error’s own message is never quoted', () => {
  const context = () =>
    buildChatContext([{ role: 'assistant', content: 'Sorry.', error: new Error('The disk is full.') }])
  return startChat({ context }).types('what went wrong?', 'answer', { message: 'Sorry.' })
})

test('a thing of the same kind that is not listed gets a no', () =>
  chatShowing(rooms).types('is Oak room in the list?', 'answer', {
    message: 'No, only Maple room, Cedar room, and Birch room.',
  }))

describe('scopes', () => {
  const scopes = { active: () => optionsOf('sample1', 'sample2') }
  test.each(['sample2 from the active list', 'sample2 from the active widget'])('"%s" is a cue', (text) =>
    startChat({ scopes }).types(text, 'select sample2'),
  )

  test('the pills that follow a cue are an ordinary list', async () => {
    const chat = startChat({ scopes })
    await chat.types('open the sample from active', 'ask')
    await chat.types('sample2 please', 'select sample2')
  })
})

test('a list of one has wording and a pill for no', async () => {
  const chat = chatShowing(['Budget'])
  expect(chat.state.controls).toEqual([{ id: 'none', label: 'No' }])
  await chat.types('blue', 'unclear')
  await chat.types('pink', 'unclear', { message: 'Did you mean Budget? Say "yes" or "no".' })
  await chat.types('no', 'reject-list')
})

test('a locale without the newer strings says them in English', () => {
  const { pageLead, ...prompts } = en.prompts
  const chat = chatShowing(rooms, { locale: { ...en, prompts } }, { pageSize: 2 })
  expect([pageLead, chat.state.prompt.lead]).toEqual(['Showing {from}–{to} of {fitting}.', 'Showing 1–2 of 3.'])
})

test.each([
  [{ label: 'x'.repeat(1001) }, 'the label of option "a" has 1001 characters; the most is 1000'],
  [{ sublabel: 'x'.repeat(2001) }, 'the sublabel of option "a" has 2001'],
  [{ description: 'x'.repeat(10_001) }, 'the description of option "a" has 10001'],
  [{ aliases: Array(101).fill('x') }, 'has 101 aliases; the most is 100'],
  [{ aliases: ['x'.repeat(1001)] }, 'the alias of option "a" has 1001'],
  [{ description: 7 }, 'description that is not text'],
  [{ facts: { date: '12/28/2026' } }, 'facts.date that is no ISO date'],
  [{ facts: { price: '12' } }, 'facts.price that is no number'],
])('option %# is refused', (fields, cause) => {
  expect(() => startChat().state.ask({ options: [{ id: 'a', label: 'A', ...fields }] })).toThrow(cause)
})

test.each([
  [{ pageSize: 0 }, 'pageSize must be'],
  [{ markers: 'roman' }, 'markers must be'],
  [
    { options: Array.from({ length: 300 }, (_, id) => ({ id: `${id}`, label: 'x', description: 'x'.repeat(9000) })) },
    'in all',
  ],
])('question %# is refused', (fields, cause) => expect(() => chatShowing(rooms, {}, fields)).toThrow(cause))
