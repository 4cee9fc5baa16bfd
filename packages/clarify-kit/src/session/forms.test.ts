import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { optionsOf, rooms } from '../reader/testing/read'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'
import { checks, database, field, list, oldCode, plan, queries, startForm } from './testing/form'

const picking = (...optionIds) => ({ optionIds })
const planned = { Database: picking('SQLite'), Queries: picking('Drizzle'), 'Old code': picking('Hide it') }

describe('the review', () => {
  test('shows every answer, and delivers them once when it is sent', async () => {
    const form = startForm(plan)
    await form.says('a > b > a')
    expect([form.summary(), form.onAnswers.mock.calls]).toEqual(['SQLite | Drizzle | Hide it @ reviewing', []])
    const reviewId = form.state.question.id
    expect(form.state.press('done').kind).toBe('submit')
    expect(form.state.press('done', reviewId).kind).toBe('superseded')
    expect([await form.result, form.onAnswers.mock.calls]).toEqual([planned, [[planned]]])
    expect([form.state.status, form.picks, form.endings]).toEqual(['idle', [], ['picked', 'picked', 'picked']])
  })

  test.each(['send', 'yes', 'Send it please', 'looks good', 'submit', 'ok', 'no changes', "that's all"])(
    '"%s" sends it',
    async (text) => {
      const form = startForm(plan)
      await form.says(`a > b > a > ${text}`)
      expect(form.onAnswers).toHaveBeenCalledExactlyOnceWith(planned)
    },
  )

  test.each([
    'no',
    "don't send",
    'send later',
    'send it if the tests pass',
    'yes, but wait',
    'send?',
    'thanks',
    'hmm',
    'maybe',
    'no, send nothing',
    'yes and email Dana',
    'all',
    'not done',
  ])('"%s" does not', async (text) => {
    const form = startForm(plan)
    await form.says(`a > b > a > ${text}`)
    expect([form.onAnswers.mock.calls, form.state.answers.length]).toEqual([[], 3])
  })

  test('a yes that was not typed in sight of it does not', async () => {
    const pair = [database, list('Tests', ['Yes', 'No'])]
    const quick = startForm(pair)
    await quick.says('a')
    await Promise.all([quick.state.reply('yes'), quick.state.reply('yes')])
    const repeated = startForm(pair)
    await repeated.says('a > yes')
    await repeated.state.reply('yes', { questionId: 'Tests' })
    const interrupted = startForm(pair)
    await interrupted.says('a > yes > what will it cost? > ok')
    expect([quick, repeated, interrupted].map(({ state }) => state.status)).toEqual(Array(3).fill('reviewing'))
  })

  test('a click on an answer reopens its question, and the next answer returns', async () => {
    const form = startForm(plan)
    await form.says('a > b > a')
    expect(form.state.select('Queries').message).toContain('Question 2 of 3: Queries.')
    expect(form.state.selectedIds).toEqual(['Drizzle'])
    form.state.select('Kysely')
    expect(form.summary()).toBe('SQLite | Kysely | Hide it @ reviewing')
  })

  test.each([
    [{ review: false }, {}],
    [{}, { review: false }],
  ])('can be turned off: %j %j', async (options, config) => {
    const form = startForm(plan, options, config)
    await form.says('a > b > a')
    expect(await form.result).toEqual(planned)
  })

  test.each([
    [{}, oldCode, 'reviewing'],
    [{ review: false }, oldCode, 'open'],
    [{}, list('Old code', ['Hide it', { label: 'Delete it', confirm: true }]), 'open'],
  ])('is the check on acts that the host has not marked: %#', async (options, last, status) => {
    for (const replies of ['a > delete it, it is backed up', 'sqlite and delete it, it is backed up']) {
      const form = startForm([database, last], options)
      await form.says(replies)
      expect([form.state.question.review ? 'reviewing' : 'open', form.onAnswers.mock.calls]).toEqual([status, []])
    }
  })

  test('a lone question has none, and no count', async () => {
    const form = startForm([database])
    expect([form.state.progress, form.state.prompt.lead]).toEqual([null, ''])
    await form.says('a')
    expect(await form.result).toEqual({ Database: picking('SQLite') })
  })

  test('outlives a reload, and asking again joins it', async () => {
    const before = startForm(plan)
    await before.says('MariaDB > b > a')
    const after = startChat()
    restoreSession(after.store, JSON.stringify(saveSession(before.store)))
    const result = after.state.askAll(plan)
    await after.state.reply('2. Kysely')
    await after.state.reply('send')
    expect(await result).toEqual({
      ...planned,
      Database: { optionIds: [], other: 'MariaDB' },
      Queries: picking('Kysely'),
    })
    expect([await after.state.askAll(plan), after.state.status]).toEqual([null, 'idle'])
  })
})

test('progress and a changed answer are said, and the Back pill returns', async () => {
  const form = startForm(plan)
  expect(form.state).toMatchObject({ progress: { index: 0, count: 3 }, prompt: { lead: 'Question 1 of 3: Database.' } })
  form.state.select('SQLite')
  expect(form.state.prompt.lead).toBe('Question 2 of 3: Queries.')
  expect((await form.says('1. Postgres')).message).toContain('Database: Postgres.')
  expect(form.state.press('back').message).toContain('Question 1 of 3: Database.')
  expect(form.onSettle).not.toHaveBeenCalled()
})

describe('skipping', () => {
  test('the pill skips, and ends nothing', async () => {
    const form = startForm([{ ...database, skippable: true }, queries])
    form.state.press('skip')
    expect(form.state.press('skip').kind).toBe('superseded')
    await form.says('a > send')
    expect(await form.result).toEqual({ Database: { optionIds: [], skipped: true }, Queries: picking('Prisma') })
    expect(form.endings).toEqual(['skipped', 'picked'])
  })

  test('any other question needs an answer', async () => {
    const form = startForm(plan)
    expect((await form.says('a > skip this one')).message).toContain('This one needs an answer.')
    expect(form.summary()).toBe('SQLite @ Queries')
  })

  test.each([
    [{ min: 0 }, 'None @ Database'],
    [{ skippable: true }, 'Skipped @ Database'],
  ])('extras that are optional by %j can be left out', async (terms, summary) => {
    const extras = list('Extras', ['Breakfast', 'Parking'], { multiple: true, ...terms })
    for (const leave of [
      (form) => form.state.press('done'),
      (form) => form.says('no extras'),
      (form) => form.says('none'),
      (form) => form.says('no thanks'),
    ]) {
      const form = startForm([extras, database])
      await leave(form)
      expect(form.summary()).toBe(summary)
    }
  })
})

describe('leaving', () => {
  test('with answers asks first, and forwards their notes', async () => {
    const form = startForm(plan)
    expect((await form.says('a, but keep the tests > never mind')).kind).toBe('confirm-exit')
    await form.says('no')
    expect(form.summary()).toBe('SQLite (keep the tests) @ Queries')
    await form.says('cancel > yes')
    expect([await form.result, form.forwarded, form.endings]).toEqual([
      null,
      ['keep the tests'],
      Array(3).fill('exited'),
    ])
  })

  test('the value of a field is never forwarded', async () => {
    const form = startForm([field('Name', { kind: 'text' }), database], { declinable: true })
    await form.says('Ada')
    expect(form.state.press('decline')).toMatchObject({ kind: 'exit', rule: 'declined', forward: null })
  })

  test.each(['email Dana the report', 'what does that cost?', 'none of these, I want something faster'])(
    '"%s" is forwarded, and the form stays',
    async (text) => {
      const form = startForm([database, list('Queries', ['Prisma', 'Drizzle'])])
      await form.says(`a > ${text}`)
      expect([form.forwarded, form.summary()]).toEqual([[text], 'SQLite @ Queries'])
    },
  )

  test('nor does a detail that is given at its first question', async () => {
    const form = startForm([list('Queries', ['Prisma', 'Drizzle']), database])
    await form.says('none of these > something lighter > prisma')
    expect([form.summary(), form.forwarded]).toEqual(['Prisma @ Database', ['something lighter']])
  })

  test('misses never end it', async () => {
    const form = startForm([database, list('Queries', ['Prisma', 'Drizzle'])])
    await form.says('a > xx > yy > zz > qq > ww > no > no > none of these')
    expect(form.summary()).toBe('SQLite @ Queries')
  })

  test.each([
    ['a list', (form) => form.shows(rooms), 'first'],
    ['a form', (form) => form.state.askAll([list('Room', rooms)]), 'first'],
  ])('it comes back after %s that the host asks', async (_, ask, reply) => {
    const form = startForm(plan)
    await form.says('a > what rooms are there?')
    void ask(form)
    await form.says(reply)
    expect(form.summary()).toBe('SQLite @ Queries')
    await form.says('b > a > send')
    expect(await form.result).toEqual(planned)
  })

  test('an untouched form is replaced, and dismiss ends every form', async () => {
    const form = startForm(plan)
    const second = form.state.askAll([checks, list('Room', rooms)])
    expect([await form.result, form.endings]).toEqual([null, Array(3).fill('replaced')])
    await form.says('lint, but keep it fast')
    form.shows(rooms)
    form.state.dismiss()
    expect([await second, form.forwarded, form.state.status]).toEqual([null, ['keep it fast'], 'idle'])
  })
})

describe('branches', () => {
  const when = { questionId: 'Database', optionIds: ['Postgres'] }
  const host = list('Host', ['Local', 'Cloud'], { when })
  const region = field('Region', { kind: 'text' }, { when: { questionId: 'Host', optionIds: ['Cloud'] } })
  const questions = [database, host, region, queries]

  test('a question is asked only if its answer is given', async () => {
    const form = startForm(questions)
    expect((await form.says('a')).message).toContain('Question 2 of 2: Queries.')
    await form.says('a > send')
    expect([Object.keys(await form.result), form.endings]).toEqual([
      ['Database', 'Queries'],
      ['picked', 'skipped', 'skipped', 'picked'],
    ])
  })

  test('its answer goes if that changes, and is asked anew if it changes back', async () => {
    const form = startForm(questions)
    await form.says('b > cloud, but the cheap tier > north > a > database: sqlite')
    expect([form.summary(), form.forwarded]).toEqual(['SQLite | Prisma @ reviewing', ['the cheap tier']])
    await form.says('database: postgres')
    expect(form.summary()).toBe('Postgres | Prisma @ Host')
  })
})

describe('defaults', () => {
  test.each([
    [{ ...database, defaultIds: ['SQLite'] }, 'SQLite'],
    [{ ...checks, defaultIds: ['Lint', 'Tests'] }, 'Lint, Tests'],
    [field('Port', { kind: 'number', default: '5432' }), '5432'],
  ])('"default is fine" takes default %#', async (question, answer) => {
    const form = startForm([question, queries])
    await form.says('default is fine')
    expect(form.summary()).toBe(`${answer} @ Queries`)
  })

  test('they are ticked, or on a pill', () => {
    const form = startForm([{ ...checks, defaultIds: ['Types'] }, field('Port', { kind: 'number', default: '5432' })])
    form.state.press('done')
    form.state.press('keep')
    expect(form.summary()).toBe('Types | 5432 @ reviewing')
  })

  test('a lone list has them too', async () => {
    await chatShowing(rooms, {}, { defaultIds: ['Cedar room'] }).types('the default', 'select Cedar room')
    expect((await chatShowing(rooms, {}, { defaultIds: ['Cedar room'] }).state.reply('not the default')).kind).not.toBe(
      'select',
    )
  })
})

describe('answers in advance', () => {
  const complaint = [
    list('Order', ['Blender', 'Headphones', 'Tent']),
    list('Problem', ['Arrived damaged', 'Never arrived', 'Wrong item']),
    list('Remedy', ['Refund', 'Replacement']),
  ]

  test.each([
    ['the blender arrived damaged, just refund me', 'Blender | Arrived damaged | Refund @ reviewing'],
    ['my tent never arrived', 'Tent | Never arrived @ Remedy'],
    ["the tent is the wrong item and I don't want a refund", 'Tent | Wrong item @ Remedy'],
    ['the blender or the tent arrived damaged', 'Arrived damaged @ Order'],
    ['the blender is fine but the tent arrived damaged', 'Arrived damaged @ Order'],
    ["the blender works, the tent doesn't", '@ Order'],
    ['write to tent@example.rep', '@ Order'],
    ['how do I get a refund?', '@ Order'],
    ['yes, 2', '@ Order'],
  ])('%s', (from, summary) => {
    const form = startForm(complaint, { from, review: false })
    expect([form.summary(), form.forwarded]).toEqual([summary, []])
  })

  test('such a form is reviewed, even if it has one question', async () => {
    expect(startForm([database], { from: 'use sqlite', review: false }).state.status).toBe('reviewing')
    const form = startForm(plan, { answers: { Queries: picking('Drizzle') }, review: false })
    await form.says('a > a')
    expect(form.summary()).toBe('SQLite | Drizzle | Hide it @ reviewing')
  })
})

test.each([
  [[], 'askAll has no questions'],
  [[database, database], 'the question id "Database" is repeated'],
  [[database, { options: [] }], 'has no options'],
  [
    [{ ...database, when: { questionId: 'Queries', optionIds: ['Prisma'] } }, queries],
    '"Queries", which is no earlier question',
  ],
  [[database, { ...queries, when: { questionId: 'Database', optionIds: ['Oracle'] } }], '"Oracle", which is no option'],
  [[{ ...database, defaultIds: ['Oracle'] }], 'the default "Oracle" is no option'],
  [[{ ...database, defaultIds: ['SQLite', 'Postgres'] }], 'more defaults than it takes'],
  [[field('Age', { kind: 'date' })], 'input.kind'],
  [[field('Age', { kind: 'number', min: 5, max: 1 })], 'input.min'],
  [[{ ...database, input: { kind: 'text' } }], 'both options and input'],
])('bad questions %# are refused, and the session stays as it was', (questions, cause) => {
  const chat = chatShowing(rooms)
  const before = chat.state
  expect(() => chat.state.askAll(questions)).toThrow(cause)
  expect(chat.state).toBe(before)
})

test('whatever is typed or pressed, a form delivers only what its review has just shown', async () => {
  const questions = [
    { ...database, skippable: true },
    field('Host', { kind: 'text' }, { when: { questionId: 'Database', optionIds: ['Postgres'] } }),
    checks,
    list('Push', ['Yes', 'No']),
  ]
  const texts =
    'a,b,yes,no,send,skip,undo,go back,1b 3a,postgres and lint,sorry I meant a,why?,hmm,3. tests,MariaDB,change the host,your call on all,cancel'.split(
      ',',
    )
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.record({ text: fc.constantFrom(...texts) }) },
    { weight: 2, arbitrary: fc.record({ control: fc.constantFrom('done', 'skip', 'back', 'keep', 'other') }) },
    { weight: 2, arbitrary: fc.record({ place: fc.nat(2) }) },
    { weight: 1, arbitrary: fc.constantFrom({ reloads: true }, { asks: true }) },
  )
  let deliveries = 0
  async function play(steps) {
    const form = startForm(questions)
    for (const { text, control, place, reloads, asks } of steps) {
      const { answers, question } = form.state
      if (text) await form.state.reply(text)
      if (control) form.state.press(control)
      if (question?.options[place]) form.state.select(question.options[place].id)
      if (reloads) restoreSession(form.store, JSON.stringify(saveSession(form.store)))
      if (asks) form.state.ask({ options: optionsOf(...rooms) })
      const [[delivered] = []] = form.onAnswers.mock.calls
      if (!delivered) continue
      const words = ({ optionIds, other, skipped }) =>
        skipped ? 'Skipped' : [...optionIds, other].filter(Boolean).join(', ')
      expect([question.review, Object.values(delivered).map(words)]).toEqual([
        true,
        answers.map(({ sublabel }) => sublabel),
      ])
      return void deliveries++
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), play), {
    seed: 20_270_102,
    numRuns: 300,
  })
  expect(deliveries).toBeGreaterThan(20)
})
