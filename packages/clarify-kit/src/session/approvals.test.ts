import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { de } from '../locales/de'
import { es } from '../locales/es'
import { ja } from '../locales/ja'
import { optionsOf } from '../reader/testing/read'
import { restoreSession, saveSession } from './snapshot'
import { startChat } from './testing/chat'

const HOUR = 3_600_000
const request = { id: 'rm', text: 'Run this command?', source: 'Builder', details: 'rm -rf build', always: true }
const ALLOWED = { allowed: true, always: false }
const DENIED = { allowed: false, always: false }

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function start(config = {}) {
  const decisions = []
  const chat = startChat({ now: Date.now, onApproval: (decision, { id }) => decisions.push([id, decision]), ...config })
  return Object.assign(chat, { decisions })
}

async function after(replies, changes = {}, config = {}) {
  const chat = start(config)
  const promise = chat.state.askApproval({ ...request, ...changes })
  for (const text of replies) await chat.state.reply(text)
  return Object.assign(chat, { promise })
}

function reloaded(chat) {
  const json = JSON.stringify(saveSession(chat.store))
  vi.clearAllTimers()
  return (ms = 0) => {
    vi.setSystemTime(Date.now() + ms)
    const next = start()
    restoreSession(next.store, json)
    return next
  }
}

const form = ['size', 'colour'].map((id, at) => ({
  id,
  options: optionsOf(
    ...[
      ['Small', 'Large'],
      ['Red', 'Blue'],
    ][at],
  ),
}))

describe('a reply', () => {
  test.each([
    [['yes'], ALLOWED],
    [['go ahead'], ALLOWED],
    [['yes, do it now'], ALLOWED],
    [['yep, that sounds great'], ALLOWED],
    [['that would be perfect'], ALLOWED],
    [['always'], { allowed: true, always: true }],
    [["yes, and don't ask again"], { allowed: true, always: true }],
    [['no'], DENIED],
    [['cancel'], DENIED],
    [['never mind'], DENIED],
    [['none of these'], DENIED],
    [['no, use pnpm instead'], { ...DENIED, note: 'use pnpm instead' }],
    [['use pnpm instead'], { ...DENIED, note: 'use pnpm instead' }],
    [['book me a flight to Oslo'], { ...DENIED, note: 'book me a flight to Oslo' }],
    [['no why would you do that?'], { ...DENIED, note: 'no why would you do that?' }],
    [['yes, but only on staging', 'no'], { ...DENIED, note: 'yes, but only on staging' }],
    [['hmm', 'yes'], ALLOWED],
    [['always deny'], { ...DENIED, note: 'always deny' }],
    [['stop asking', 'yes'], { allowed: true, always: true }],
    [['use pnpm', 'no'], { ...DENIED, note: 'use pnpm' }],
    [['use pnpm', 'run the tests', 'no'], { ...DENIED, note: 'use pnpm\nrun the tests' }],
    [['qwrtp', 'no'], DENIED],
    [['yes, but only on staging', 'hmm', 'no'], { ...DENIED, note: 'yes, but only on staging' }],
  ])('%j decides, once, and forwards nothing', async (replies, decision) => {
    const chat = await after(replies)
    expect(await chat.promise).toEqual(decision)
    expect([chat.decisions, chat.forwarded, chat.picks]).toEqual([[['rm', decision]], [], []])
  })

  test('with a condition allows nothing, until a bare yes', async () => {
    const chat = await after(['yes, but only on staging'])
    expect(chat.state.prompt.text).toContain(`I can't take "only on staging" into account. Allow it as it is?`)
    expect(chat.decisions).toEqual([])
    await chat.state.reply('yes')
    expect([await chat.promise, chat.forwarded]).toEqual([ALLOWED, ['only on staging']])
  })

  test.each([
    'looks good for now',
    'great, just great',
    'ok so',
    'yes. Is it good',
    'stop asking',
    "don't ask me again",
    'never ask again',
    'every time',
    'yes, that would be bad',
    'yes, that was fine',
    'yes, it might be fine',
    'yes, that sounds right?',
  ])('like "%s" allows nothing', async (text) =>
    expect((await after([text])).decisions.filter(([, { allowed }]) => allowed)).toEqual([]),
  )

  test.each([
    "yes. Don't touch prod",
    'yes. Back it up first',
    'Sure. Delete all my work.',
    'yes, and auto-accept edits',
  ])('like "%s" allows nothing, whatever the kit has just asked', async (text) => {
    for (const before of [[], ['hmm'], ['yes?'], ['stop asking'], ['what does it do?'], [text]])
      expect((await after([...before, text])).decisions, before[0]).toEqual([])
  })

  test.each([
    [de, 'nicht mehr fragen', 'immer'],
    [es, 'no preguntes más', 'siempre'],
  ])('with no yes in it is asked about before it lasts: %#', async (locale, noYes, always) => {
    expect((await after([noYes], {}, { locale })).state).toMatchObject({ status: 'confirming' })
    expect(await (await after([always], {}, { locale })).promise).toEqual({ allowed: true, always: true })
  })

  test.each(['always ask', 'yes, always ask'])('like "%s" does not suggest Always allow', async (text) => {
    const chat = await after([text])
    expect([chat.decisions, chat.state.suggestedIds.includes('allow-always')]).toEqual([[], false])
  })

  test('that asks is forwarded at once, and a condition waits for the decision', async () => {
    const chat = await after(['yes, but only on staging', 'why not?'])
    expect(chat.forwarded).toEqual(['why not?'])
    await chat.state.reply('no')
    expect([await chat.promise, chat.forwarded]).toEqual([
      { ...DENIED, note: 'yes, but only on staging' },
      ['why not?'],
    ])
  })

  test.each([
    ['a yes', (chat) => chat.state.reply('yes')],
    ['the same words', (chat) => chat.state.reply('use pnpm')],
    ['the pill that sends it', (chat) => chat.state.press('forward')],
    ['expiry', () => vi.advanceTimersByTime(HOUR)],
  ])('that was not understood is forwarded once after %s', async (_, act) => {
    const chat = await after(['use pnpm'])
    await act(chat)
    chat.state.dismiss()
    expect(chat.forwarded).toEqual(['use pnpm'])
  })

  test('for a lasting choice that is not offered is asked about', async () => {
    expect((await after(['always'], { always: false })).decisions).toEqual([])
  })

  test('that asks is forwarded, and then a yes may be meant for the answer', async () => {
    const chat = await after(['what does it delete?', 'yes'])
    expect([chat.forwarded, chat.decisions]).toEqual([['what does it delete?'], []])
    await chat.state.reply('yes')
    expect(await chat.promise).toEqual(ALLOWED)
  })

  test('that asks is the note of a denial, where the agent cannot talk', async () => {
    const chat = await after(['what does it delete?'], { blocking: true })
    expect([await chat.promise, chat.forwarded]).toEqual([{ ...DENIED, note: 'what does it delete?' }, []])
  })

  test('that denies with words forwards them, where the agent takes no note', async () => {
    const chat = await after(['no, use pnpm instead'], { forwardsNote: true })
    expect([await chat.promise, chat.forwarded]).toEqual([DENIED, ['use pnpm instead']])
  })

  test('that fits nothing never reaches a model, and never gets "none of these"', async () => {
    const resolver = vi.fn()
    const chat = await after(['qwrtp', 'looks plausible', 'zxcvb'], {}, { resolver })
    expect(chat.state.controls.map(({ id }) => id)).toEqual(['forward'])
    expect(chat.state.transcript.map(({ text }) => text).join()).not.toMatch(/none of these/i)
    await chat.state.reply('plugh')
    expect([await chat.promise, resolver.mock.calls]).toMatchObject([DENIED, []])
  })

  test('cannot change or reopen a decision', async () => {
    const chat = await after(['no', 'sorry, I meant yes', 'back to the options', 'allow'])
    chat.state.select('allow', 'rm')
    expect(chat.decisions).toEqual([['rm', DENIED]])
    expect(await chat.state.askApproval(request)).toEqual(DENIED)
  })

  test.each([
    [de, 'Erlauben', 'ja', 'nein'],
    [es, 'Permitir', 'sí', 'no'],
    [ja, '許可', 'はい', 'いいえ'],
  ])('is read in the language of the session: %#', async (locale, label, yes, no) => {
    const [allowed, denied] = [
      await after([yes], { text: '' }, { locale }),
      await after([no], { text: '' }, { locale }),
    ]
    expect(allowed.state.question.options[0].label).toBe(label)
    expect([allowed.decisions[0], denied.decisions[0]]).toEqual([
      ['rm', ALLOWED],
      ['rm', DENIED],
    ])
  })
})

describe('a yes to a request that has only just appeared', () => {
  const swaps = {
    expiry(chat) {
      void chat.state.askApproval({ expiresAt: Date.now() + 700 })
      void chat.state.askApproval(request)
      vi.advanceTimersByTime(720)
    },
    withdrawal(chat) {
      const call = new AbortController()
      void chat.state.askApproval({ signal: call.signal })
      call.abort()
      vi.advanceTimersByTime(100)
      void chat.state.askApproval(request)
    },
    displacement(chat) {
      chat.shows(['Yes', 'No'])
      void chat.state.askApproval(request)
    },
  }
  const decisionOn = (chat) => chat.decisions.find(([id]) => id === 'rm')?.[1]

  test.each(Object.entries(swaps))('is asked about after %s, but not once there was time to look', async (_, swap) => {
    const [hasty, calm] = [start(), start()]
    swap(hasty)
    await Promise.all([hasty.state.reply('yes'), hasty.state.reply('allow')])
    expect([decisionOn(hasty), hasty.state.question.id]).toEqual([undefined, 'rm'])
    await hasty.state.reply('yes')
    swap(calm)
    vi.advanceTimersByTime(1500)
    await calm.state.reply('yes')
    expect([decisionOn(hasty), decisionOn(calm)]).toEqual([ALLOWED, ALLOWED])
  })

  test('allows only the first of two when it is sent twice at once', async () => {
    const chat = start()
    for (const id of ['ls', 'rm']) void chat.state.askApproval({ id })
    await Promise.all([chat.state.reply('yes'), chat.state.reply('yes')])
    expect(chat.decisions).toEqual([['ls', ALLOWED]])
    await chat.state.reply('yes')
    expect(decisionOn(chat)).toEqual(ALLOWED)
  })
})

describe('the queue', () => {
  test('shows approvals one by one, and then a list that came between', async () => {
    const chat = await after([])
    chat.shows(['Cedar', 'Maple'], { id: 'rooms' })
    void chat.state.askApproval({ id: 'push' })
    const shown = []
    for (const text of ['yes', 'no', 'maple']) {
      shown.push(chat.state.question.id)
      await chat.state.reply(text)
    }
    expect([shown, chat.decisions, chat.picks.length]).toEqual([
      ['rm', 'push', 'rooms'],
      [
        ['rm', ALLOWED],
        ['push', DENIED],
      ],
      1,
    ])
  })

  test('sets a form aside, which comes back with its answers, also after a reload', async () => {
    const chat = start()
    const answers = chat.state.askAll(form)
    await chat.state.reply('large')
    void chat.state.askApproval(request)
    const reload = reloaded(chat)
    vi.advanceTimersByTime(1500)
    for (const text of ['yes', 'blue', 'send']) await chat.state.reply(text)
    expect(Object.keys(await answers)).toEqual(['size', 'colour'])

    const next = reload()
    const joined = next.state.askAll(form)
    for (const text of ['no', 'blue', 'send']) await next.state.reply(text)
    expect(await joined).toEqual(await answers)
  })

  test('is ended whole by dismiss', async () => {
    const chat = start()
    const promises = [chat.state.askAll(form), chat.state.askApproval(request), chat.state.askApproval({ id: 'push' })]
    chat.state.dismiss()
    expect([await Promise.all(promises), chat.decisions.length, chat.state.status]).toEqual([
      [null, DENIED, DENIED],
      2,
      'idle',
    ])
  })

  test('loses a request whose signal aborts, shown or not', async () => {
    const [first, second] = [new AbortController(), new AbortController()]
    const chat = await after([], { signal: first.signal })
    void chat.state.askApproval({ id: 'push', signal: second.signal })
    void chat.state.askApproval({ id: 'gone', signal: AbortSignal.abort() })
    void chat.state.askApproval({ id: 'last' })
    second.abort()
    first.abort()
    expect(chat.decisions).toEqual(['gone', 'push', 'rm'].map((id) => [id, DENIED]))
    expect(chat.state.question.id).toBe('last')
  })

  test('joins a request that is asked again, and refuses its id for another', async () => {
    const chat = await after([])
    const again = chat.state.askApproval(request)
    expect(() => chat.state.askApproval({ ...request, details: 'rm -rf /' })).toThrow('"rm" belongs to another request')
    chat.state.select('allow')
    expect([await again, await chat.promise, chat.decisions.length]).toEqual([ALLOWED, ALLOWED, 1])
  })
})

describe('expiry', () => {
  test('denies after an hour', async () => {
    const chat = await after([])
    vi.advanceTimersByTime(HOUR - 1)
    expect(chat.decisions).toEqual([])
    vi.advanceTimersByTime(1)
    expect([await chat.promise, chat.endings, chat.state.question]).toEqual([DENIED, ['expired'], null])
  })

  test.each([
    ['a reply', (chat) => chat.state.reply('1')],
    ['a click', (chat) => chat.state.select('allow')],
    ['nothing', () => vi.advanceTimersByTime(1)],
  ])('holds across a reload, against %s', async (_, act) => {
    const chat = await after([])
    void chat.state.askApproval({ id: 'push', expiresAt: Date.now() + 9999 * HOUR })
    const next = reloaded(chat)(720 * HOUR)
    await act(next)
    expect([next.decisions, next.state.question.id]).toEqual([[['rm', DENIED]], 'push'])
  })

  test('leaves a request that is reloaded in time to the person', async () => {
    const next = reloaded(await after([]))(HOUR / 2)
    await next.state.reply('yes')
    expect(next.decisions).toEqual([['rm', ALLOWED]])
  })

  test('must be a number', () => {
    expect(() => start().state.askApproval({ expiresAt: new Date() })).toThrow('expiresAt is no number')
  })
})
