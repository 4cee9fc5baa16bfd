import { describe, expect, test, vi } from 'vitest'
import { rooms } from '../reader/testing/read'
import { de } from '../locales/de'
import { es } from '../locales/es'
import { ja } from '../locales/ja'
import { chatShowing } from './testing/chat'

const databases = [
  { label: 'Postgres', recommended: true, description: 'A server with replication and mature tooling.' },
  { label: 'SQLite', description: 'One embedded file, with nothing to operate.' },
  'React state',
]

describe('own answers', () => {
  const asking = (config) => chatShowing(databases, config, { allowOther: true, text: 'Where should it be stored?' })

  test.each([
    'MariaDB',
    'xstate',
    'k8s',
    '42',
    'use a flat file on the NAS',
    'none of these, use MariaDB',
    'no, use DuckDB',
    'stop using global storage',
  ])('"%s" reaches the host at once, whole', async (text) => {
    const resolver = vi.fn()
    const chat = asking({ resolver })
    await chat.types(text, 'other', { forward: text, status: 'idle' })
    expect([chat.endings, chat.picks, resolver.mock.calls]).toEqual([['other'], [], []])
  })

  test.each([
    ['sqlite', 'select SQLite'],
    ['hmm', 'hesitate'],
    ['no', 'reject'],
    ['never mind', 'exit'],
    ['which is faster?', 'question'],
    ['what time is it in Oslo?', 'question'],
  ])('"%s" is not one', (text, expected) => asking().types(text, expected))

  test.each(['sqlte', 'use postgres aurora'])(
    '"%s" is checked, and is an own answer if the guess is wrong',
    async (text) => {
      const chat = asking()
      expect((await chat.state.reply(text)).kind).toBe('confirm')
      await chat.types('no', 'other', { text, forward: text })
    },
  )

  test('ticks go with it', async () => {
    const chat = chatShowing(rooms, {}, { allowOther: true, multiple: true })
    chat.state.toggle('Cedar room')
    await chat.types('the rooftop', 'other')
    expect(chat.onSettle.mock.calls[0][0]).toMatchObject({ how: 'other', options: [{ id: 'Cedar room' }] })
  })

  test('after the Other pill, even a word of an option is the person’s own', async () => {
    const chat = asking()
    expect(chat.state.press('other').message).toBe('Type your own answer.')
    await chat.types('a state machine', 'other', { forward: 'a state machine' })
  })
})

describe('recommendations and descriptions', () => {
  test.each(['your call', 'you decide', 'go with your recommendation', 'the recommended one'])('%s', (text) =>
    chatShowing(databases).types(text, 'select Postgres', { soft: true }),
  )

  test.each([
    [es, 'tú decides'],
    [de, 'entscheide du'],
    [ja, 'お任せします'],
  ])('in language %#', (locale, text) => chatShowing(databases, { locale }).types(text, 'select Postgres'))

  test('with none recommended, the words are forwarded', () =>
    chatShowing(rooms, {}, { allowOther: true }).types('your call', 'remark', {
      forward: 'your call',
      status: 'asking',
    }))

  test('a description suggests, and never selects or outvotes', async () => {
    await chatShowing(databases).types('the embedded one', 'confirm SQLite')
    await chatShowing(databases).types('sqlite with replication', 'select SQLite', { forward: 'with replication' })
  })
})

test('markers make a bare letter or number sure', async () => {
  await chatShowing(rooms, {}, { markers: 'letters' }).types('b', 'select Cedar room')
  await chatShowing(['Deck 2', 'Ramp'], {}, { markers: 'numbers' }).types('2', 'select Ramp')
})

test.each(['hmm', 'no', 'room', 'cedar is too dark', 'what is birch like?', 'cancel'])(
  'an optional list gives way to "%s"',
  async (text) => {
    const chat = chatShowing(rooms, {}, { optional: true })
    await chat.types(text, 'new-topic', { forward: text, status: 'idle', message: null })
    expect(chat.endings).toEqual(['left'])
  },
)

test('a final pick cannot be taken back', async () => {
  const chat = chatShowing(rooms, {}, { final: true })
  await chat.types('cedar', 'select Cedar room', { message: "Got it, I'll use Cedar room." })
  expect(chat.state.select('Maple room').kind).toBe('superseded')
  await chat.types('the first one', 'pass', { forward: 'the first one' })
  expect(chat.picks).toEqual(['Cedar room'])
})

test('the wording fits the host’s question', async () => {
  const list = ['Keep', { label: 'Drop table', confirm: true, confirmText: 'This deletes 4,000 rows. Go on?' }]
  const chat = chatShowing(list, {}, { text: 'What now?' })
  expect(chat.state.prompt.text).toBe('What now? Pick one, or say "none of these".')
  await chat.types('the table', 'confirm Drop table', { message: 'This deletes 4,000 rows. Go on?' })
})

test('"I meant the third" does not answer the list that has come since', async () => {
  const chat = chatShowing(rooms, { onSelect: () => chat.shows(['Tea', 'Coffee', 'Water']) })
  await chat.types('first', 'select Maple room')
  await chat.types('sorry, I meant the third one', 'select Birch room', { forward: null, status: 'asking' })
})
