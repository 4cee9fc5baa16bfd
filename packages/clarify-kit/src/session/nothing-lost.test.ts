import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { optionsOf, panels, rooms } from '../reader/testing/read'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'

const [D, E] = panels
const selects = (choiceId) => ({ decision: 'select', choiceId, confidence: 0.9 })
const hanging = () => vi.fn(() => new Promise(() => {}))
const scopes = { recent: () => optionsOf('notes', 'budget'), active: () => optionsOf('sample1', 'sample2') }

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

describe('two quick replies', () => {
  test('the first is settled by the rules, and then the second is read', async () => {
    const resolver = hanging()
    const chat = chatShowing(panels, { resolver })
    const [first, second] = [chat.state.reply('bookmarks'), chat.state.reply('second')]
    expect([(await first).kind, (await second).kind, chat.picks]).toEqual(['unclear', 'select', [E]])
    expect(chat.onOutcome.mock.calls.map(([{ text }]) => text)).toEqual(['bookmarks', 'second'])
    expect(resolver.mock.calls[0][1].signal.aborted).toBe(true)
  })

  test('the second never answers a prompt that was not yet on screen', async () => {
    const chat = chatShowing(rooms, { resolver: hanging() })
    const [first, second] = [chat.state.reply('my parents prefer cedar'), chat.state.reply('yes')]
    expect([(await first).kind, (await second).forward, chat.picks]).toEqual(['confirm', 'my parents prefer cedar', []])
  })

  test('nor a list', async () => {
    const chat = chatShowing(rooms, { resolver: hanging(), onSettle: () => chat.shows(panels, { id: 'next' }) })
    void chat.state.reply('my laptop keeps freezing')
    await chat.types('second', 'superseded', { forward: 'second', status: 'asking' })
  })

  test('a blank reply ends no wait', async () => {
    const chat = chatShowing(panels, { resolver: () => new Promise((done) => setTimeout(done, 500, selects(E))) })
    const first = chat.state.reply('bookmarks')
    await chat.types(' ', 'pass', { pending: true })
    await vi.advanceTimersByTimeAsync(500)
    expect((await first).optionId).toBe(E)
  })
})

test('a reply that is superseded still forwards what the rules would have', async () => {
  const chat = chatShowing(panels, { resolver: hanging() })
  const late = chat.state.reply('my laptop keeps freezing')
  chat.state.select(D)
  expect(await late).toMatchObject({ kind: 'superseded', forward: 'my laptop keeps freezing' })
})

test.each([
  [{}, {}, 10_000],
  [{ resolverTimeoutMs: 200 }, {}, 200],
  [{}, { timeoutMs: 59_900 }, 60_000],
])('a resolver that hangs has a deadline: %j %j', async (config, own, ms) => {
  const chat = chatShowing(panels, { resolver: Object.assign(hanging(), own), ...config })
  const outcome = chat.state.reply('bookmarks')
  await vi.advanceTimersByTimeAsync(ms - 1)
  expect(chat.state.pending).toBe(true)
  await vi.advanceTimersByTimeAsync(1)
  expect([(await outcome).kind, chat.state.pending]).toEqual(['unclear', false])
})

test('a subscriber that throws stops no callback and no other subscriber, and its error surfaces', async () => {
  const chat = chatShowing(panels, { resolver: async () => selects(E), selectThreshold: 0.75 })
  const later = vi.fn()
  chat.store.subscribe(() => JSON.parse('storage is full'))
  chat.store.subscribe(later)
  await expect(chat.state.reply('bookmarks')).rejects.toThrow(SyntaxError)
  expect([chat.picks, chat.state.pending, later.mock.calls.length]).toEqual([[E], false, 2])
})

test('an answer for a list that has been replaced picks nothing, whatever a subscriber does meanwhile', async () => {
  const answers = []
  const chat = chatShowing(panels, { resolver: () => new Promise((answer) => answers.push(answer)) })
  const replies = []
  const stop = chat.store.subscribe(({ pending }, previous) => {
    if (pending || !previous.pending) return
    stop()
    replies.push(chat.state.reply('shortcuts'))
  })
  replies.push(chat.state.reply('bookmarks'))
  answers[0]({ decision: 'abstain' })
  await vi.advanceTimersByTimeAsync(0)
  chat.shows(panels)
  answers[1](selects(E))
  expect([(await replies[1]).kind, chat.picks]).toEqual(['superseded', []])
})

test.each([
  ['open notes from recent. Also email Dana', undefined, 'ask'],
  ['notes from recent. Also email Dana', undefined, 'select notes'],
  ['bookmarks. Also email Dana', async () => selects(E), `select ${E}`],
  [
    'how do they differ? Also email Dana',
    async () => ({ action: 'answer_from_context', message: 'In size.' }),
    'answer',
  ],
])('the second sentence of "%s" is forwarded', (text, resolver, expected) =>
  chatShowing(panels, { scopes, resolver, selectThreshold: 0.75 }).types(text, expected, {
    forward: 'Also email Dana',
  }),
)

test('each request reaches the host exactly once, whatever else goes on', async () => {
  const openings = [
    '',
    'second. ',
    'bookmarks. ',
    'hmm. ',
    'no. ',
    'yes. ',
    'room. ',
    'not the first. ',
    'none of these. ',
    'never mind. ',
    'cancel. ',
    'how many are there? ',
    'how do they differ? ',
    'my parents prefer cedar. ',
    'cedar flooded again. ',
    'open notes from recent. ',
    'back to the options. ',
    'more. ',
    'sorry, I meant maple. ',
  ]
  const fields = [{}, { multiple: true }, { pageSize: 2 }, { allowOther: true }, { optional: true }, { final: true }]
  const message = fc.record({ opening: fc.constantFrom(...openings), hasRequest: fc.boolean() })
  const step = fc.oneof(
    { weight: 6, arbitrary: message },
    { weight: 1, arbitrary: fc.record({ fromSubscriber: message }) },
    { weight: 1, arbitrary: fc.record({ fromCallback: message }) },
    { weight: 3, arbitrary: fc.record({ ask: fc.constantFrom(...fields) }) },
    { weight: 2, arbitrary: fc.record({ waitMs: fc.constantFrom(0, 50, 20_000) }) },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        { click: true },
        { reloads: true },
        { series: true },
        { dismiss: true },
        { subscriberThrows: true },
      ),
    },
  )
  const model = fc.record({
    delayMs: fc.constantFrom(0, 100, Infinity),
    answer: fc.constantFrom(
      selects('Cedar room'),
      { ...selects('Maple room'), confidence: 0.6 },
      { decision: 'abstain' },
      { action: 'answer_from_context', message: 'In size.' },
    ),
  })

  async function play(steps, { delayMs, answer }) {
    // A sentence that the model reads as a pick, and the person confirms, has been used.
    const answerTo = (input) => (input.startsWith('Email') ? { decision: 'abstain' } : answer)
    const resolver = ({ input }) =>
      new Promise((done) => delayMs < Infinity && setTimeout(done, delayMs, answerTo(input)))
    const [forwarded, requests, replies, inSubscriber, inCallback] = [[], [], [], [], []]
    function mount() {
      const onForward = (text) => forwarded.push(text)
      const onAnswers = (answers) => forwarded.push(JSON.stringify(answers))
      const chat = startChat({ resolver, scopes, onForward, onAnswers, onOutcome: () => inCallback.shift()?.() })
      chat.store.subscribe(() => inSubscriber.shift()?.())
      return chat
    }
    let chat = mount()
    async function reload() {
      await vi.runAllTimersAsync()
      const saved = JSON.stringify(saveSession(chat.store))
      chat = mount()
      mayThrow(() => restoreSession(chat.store, saved))
    }
    function send({ opening, hasRequest }) {
      const request = hasRequest ? `Email the report to desk${'x'.repeat(requests.length)}z` : ''
      if (request) requests.push(request)
      replies.push(chat.state.reply(opening + request).catch((error) => expect(error).toBeInstanceOf(SyntaxError)))
    }
    function mayThrow(action) {
      try {
        action()
      } catch (error) {
        expect(error).toBeInstanceOf(SyntaxError)
      }
    }

    for (const {
      ask,
      waitMs,
      click,
      reloads,
      series,
      dismiss,
      subscriberThrows,
      fromSubscriber,
      fromCallback,
      ...typed
    } of steps) {
      if (ask) mayThrow(() => chat.shows(rooms, ask))
      else if (waitMs !== undefined) await vi.advanceTimersByTimeAsync(waitMs)
      else if (reloads) await reload()
      else if (series) mayThrow(() => chat.state.askAll([rooms, panels].map((it) => ({ options: optionsOf(...it) }))))
      else if (click) mayThrow(() => chat.state.select('Birch room'))
      else if (dismiss) mayThrow(() => chat.state.dismiss())
      else if (subscriberThrows) inSubscriber.push(() => JSON.parse('{'))
      else if (fromSubscriber) inSubscriber.push(() => send(fromSubscriber))
      else if (fromCallback) inCallback.push(() => send(fromCallback))
      else send(typed)
    }
    await vi.runAllTimersAsync()
    await Promise.all(replies)
    inSubscriber.length = 0
    chat.state.dismiss()
    expect(chat.state.pending).toBe(false)
    const all = forwarded.join('\n')
    expect(requests.map((request) => all.split(request).length - 1)).toEqual(requests.map(() => 1))
  }

  const conversations = fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), model, play)
  await fc.assert(conversations, { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) })
})
