import { describe, expect, test, vi } from 'vitest'
import { optionsOf, rooms } from '../reader/testing/read'
import { de } from '../locales/de'
import { es } from '../locales/es'
import { ja } from '../locales/ja'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'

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

describe('askAll', () => {
  const questions = [
    { id: 'db', header: 'Database', options: optionsOf(...databases), allowOther: true, markers: 'letters' },
    {
      id: 'orm',
      header: 'ORM',
      options: optionsOf('Drizzle', 'Prisma', 'Kysely'),
      allowOther: true,
      markers: 'letters',
    },
    { id: 'ci', header: 'Checks', options: optionsOf('Lint', 'Types', 'Tests'), multiple: true },
  ]
  const picking = (...optionIds) => ({ optionIds })

  function start(list = questions) {
    const onAnswers = vi.fn()
    const chat = startChat({ onAnswers })
    return { chat, onAnswers, answers: chat.state.askAll(list) }
  }

  test.each([
    [['b', 'prisma', 'lint and tests'], picking('SQLite'), picking('Prisma')],
    [['1b 2b', 'lint and tests'], picking('SQLite'), picking('Prisma')],
    [['1. sqlite 2. prisma 3. lint and tests'], picking('SQLite'), picking('Prisma')],
    [['SQLite and Prisma', 'lint, tests'], picking('SQLite'), picking('Prisma')],
    [['Prisma, SQLite, lint and tests'], picking('SQLite'), picking('Prisma')],
    [['2c', 'a', '1 and 3'], picking('Postgres'), picking('Kysely')],
    [['MariaDB', 'a', '1 and 3'], { optionIds: [], other: 'MariaDB' }, picking('Drizzle')],
    [
      ['your call', 'B, but keep the tests', '1 and 3'],
      picking('Postgres'),
      { ...picking('Prisma'), note: 'keep the tests' },
    ],
    [['1a 2c but pin the version', '1 and 3'], picking('Postgres'), { ...picking('Kysely'), note: 'pin the version' }],
    [['a', 'sorry, I meant the third one', 'a', '1 and 3'], picking('React state'), picking('Drizzle')],
    [['a', 'actually the second', 'yes', 'a', '1 and 3'], picking('SQLite'), picking('Drizzle')],
    [['a', 'a', 'actually use sqlite', '1 and 3'], picking('SQLite'), picking('Drizzle')],
    [['a', 'a', 'for the database, b', '1 and 3'], picking('SQLite'), picking('Drizzle')],
    [['a', 'go back', 'b', 'c', '1 and 3'], picking('SQLite'), picking('Kysely')],
  ])('%j', async (replies, db, orm) => {
    const { chat, onAnswers, answers } = start()
    for (const text of replies) {
      expect(onAnswers).not.toHaveBeenCalled()
      expect((await chat.state.reply(text)).forward).toBeNull()
    }
    const expected = { db, orm, ci: picking('Lint', 'Tests') }
    expect(onAnswers).toHaveBeenCalledExactlyOnceWith(expected)
    expect(await answers).toEqual(expected)
    expect([chat.state.status, chat.picks, chat.endings.length]).toEqual(['idle', [], 3])
  })

  test('a bare position for each question answers them in order', async () => {
    const { chat, answers } = start(questions.slice(0, 2))
    await chat.state.reply('b, c')
    expect(await answers).toEqual({ db: picking('SQLite'), orm: picking('Kysely') })
  })

  describe('with a yes or no last', () => {
    const list = [
      { id: 'db', header: 'Database', options: optionsOf('Postgres', 'SQLite') },
      { id: 'orm', options: optionsOf('Drizzle', 'Prisma') },
      { id: 'run', options: optionsOf('Yes', 'No') },
    ]
    async function atLastQuestion() {
      const started = start(list)
      await started.chat.state.reply('postgres and prisma')
      return started
    }

    test.each(['no, I meant drizzle', 'no wait, drizzle'])('the no of "%s" answers nothing', async (text) => {
      const { chat, answers } = await atLastQuestion()
      await chat.types(text, 'ask', { progress: { index: 2 } })
      await chat.state.reply('yes')
      expect(await answers).toEqual({ db: picking('Postgres'), orm: picking('Drizzle'), run: picking('Yes') })
    })

    test('a note that names an earlier option corrects nothing', async () => {
      const { chat, answers } = await atLastQuestion()
      await chat.types('yes, run them on sqlite', 'confirm Yes')
      await chat.state.reply('yes')
      expect(await answers).toMatchObject({ db: picking('Postgres'), run: { note: 'run them on sqlite' } })
    })

    test.each([
      ['what does that cost?', 'question', 2],
      ['change the database to mysql', 'ask', 0],
    ])('"%s" is forwarded, and the answers are kept', async (text, kind, index) => {
      const { chat } = await atLastQuestion()
      await chat.types(text, kind, { forward: text, progress: { index } })
      expect(chat.endings).toEqual([])
    })
  })

  test('progress is said, and the Back pill returns', () => {
    const { chat } = start()
    expect(chat.state).toMatchObject({
      progress: { index: 0, count: 3 },
      prompt: { lead: 'Question 1 of 3: Database.' },
    })
    chat.state.select('SQLite')
    expect(chat.state.prompt.lead).toBe('Question 2 of 3: ORM.')
    expect(chat.state.press('back').message).toContain('Question 1 of 3: Database.')
    expect(chat.onSettle).not.toHaveBeenCalled()
  })

  test.each([
    ['exited', (chat) => chat.state.reply('never mind')],
    ['replaced', (chat) => chat.shows(rooms)],
    ['dismissed', (chat) => chat.state.dismiss()],
  ])('it comes to null when it is %s', async (how, leave) => {
    const { chat, onAnswers, answers } = start()
    await chat.state.reply('a')
    await leave(chat)
    expect([await answers, onAnswers.mock.calls, chat.endings]).toEqual([null, [], [how, how, how]])
    await chat.state.reply('back to the options')
    expect(chat.state.question?.id).not.toBe('orm')
  })

  test('it survives a reload, and asking again joins it', async () => {
    const before = start()
    await before.chat.state.reply('MariaDB')
    const onAnswers = vi.fn()
    const after = startChat({ onAnswers })
    restoreSession(after.store, JSON.stringify(saveSession(before.chat.store)))
    const answers = after.state.askAll(questions)
    await after.state.reply('kysely, types')
    const expected = { db: { optionIds: [], other: 'MariaDB' }, orm: picking('Kysely'), ci: picking('Types') }
    expect([await answers, onAnswers.mock.calls]).toEqual([expected, [[expected]]])
    expect([await after.state.askAll(questions), after.state.status]).toEqual([null, 'idle'])
  })

  test.each([
    [[], 'askAll has no questions'],
    [[questions[0], questions[0]], 'the question id "db" is repeated'],
    [[questions[0], { options: [] }], 'has no options'],
  ])('bad questions %# are refused', (list, cause) => {
    const chat = chatShowing(rooms)
    expect(() => chat.state.askAll(list)).toThrow(cause)
    expect(chat.state.question.options).toHaveLength(3)
  })
})
