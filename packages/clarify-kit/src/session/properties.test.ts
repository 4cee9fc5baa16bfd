import fc from 'fast-check'
import { expect, test } from 'vitest'
import { optionsOf, panels, rooms, settings } from '../reader/testing/read'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'

const seeded = { seed: 20_261_225, numRuns: 300 }
const pauses = ['hmm', 'idk', 'no', 'not that', 'the other one', 'none of these']
const misses = ['blue', 'sdk', 'manage settings', 'ninth', '🙂']
const others = [
  'yes',
  'first',
  'second',
  'not the first',
  'both',
  'cancel',
  'never mind',
  'show my invoices',
  'back to the options',
  'back to the list, second one',
  'how many are there?',
  'show more',
  'sample1 from active',
  'open it from active',
  '',
]
const scopes = { active: () => optionsOf('sample1', 'sample2') }

const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ reply: fc.constantFrom(...pauses, ...misses, ...others) }) },
  {
    weight: 2,
    arbitrary: fc.record({
      ask: fc.constantFrom(panels, rooms, settings),
      id: fc.constantFrom('a', 'b', undefined),
      multiple: fc.boolean(),
    }),
  },
  { weight: 1, arbitrary: fc.record({ click: fc.constantFrom(...panels, ...rooms) }) },
  { weight: 1, arbitrary: fc.record({ press: fc.constantFrom('none', 'start-over', 'more', 'done') }) },
)

async function play(chat, { reply, ask, id, multiple, click, press }) {
  if (ask) chat.shows(ask, { id, multiple })
  else if (click) chat.state.select(click)
  else if (press) chat.state.press(press)
  else await chat.state.reply(reply)
}

const forAnyConversation = (check) =>
  fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), check), seeded)

test('hesitation and repair never raise attemptCount', () =>
  forAnyConversation(async (steps) => {
    const chat = startChat({ scopes })
    for (const next of steps) {
      const before = chat.state.attemptCount
      await play(chat, next)
      if (pauses.includes(next.reply)) expect(chat.state.attemptCount).toBeLessThanOrEqual(before)
    }
  }))

test('each list settles exactly once', () =>
  forAnyConversation(async (steps) => {
    const chat = startChat({ scopes, onMore() {} })
    const shown = new Set()
    chat.store.subscribe(({ question }) => question && shown.add(question.id))
    for (const next of steps) await play(chat, next)
    chat.state.dismiss()
    expect(chat.onSettle.mock.calls.map(([{ question }]) => question.id).sort()).toEqual([...shown].sort())
  }))

test('any state can be saved, and restored as it was', () =>
  forAnyConversation(async (steps) => {
    const [chat, reloaded] = [startChat({ scopes }), startChat()]
    for (const next of steps) await play(chat, next)
    restoreSession(reloaded.store, JSON.stringify(saveSession(chat.store)))
    expect(saveSession(reloaded.store)).toEqual(saveSession(chat.store))
  }))

test('a run of misses ends', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 6 }),
      fc.infiniteStream(fc.constantFrom(...misses, 'settings')),
      async (maxAttempts, replies) => {
        const chat = chatShowing(settings, { maxAttempts })
        // One more than the attempts for the give-up, and one for the free re-ask.
        for (const text of replies.take(maxAttempts + 2)) await chat.state.reply(text)
        expect(chat.endings).toEqual(['left'])
      },
    ),
    seeded,
  ))

test('no answer from a model selects an option that was not shown', () => {
  const choiceId = fc.oneof(fc.constantFrom('Open', 'Locked', 'Hidden', '__proto__', 0), fc.anything())
  const answer = fc.oneof(
    fc.anything(),
    fc.record(
      {
        decision: fc.constant('select'),
        choiceId,
        choiceIndex: fc.integer({ min: -1, max: 2 }),
        confidence: fc.constantFrom(1, 2, NaN, '1'),
      },
      { requiredKeys: ['decision', 'choiceId', 'confidence'] },
    ),
  )
  return fc.assert(
    fc.asyncProperty(answer, async (value) => {
      const chat = chatShowing([{ label: 'Locked', disabled: true }, 'Open'], {
        resolver: async () => value,
        selectThreshold: 0.75,
      })
      await chat.state.reply('blue')
      const isValid = value?.choiceId === 'Open' && value.confidence === 1 && (value.choiceIndex ?? 0) === 0
      expect(chat.picks).toEqual(isValid ? ['Open'] : [])
    }),
    seeded,
  )
})

test('a session remembers a bounded number of lists', () => {
  const chat = startChat()
  for (let list = 0; list < 300; list++) chat.shows(panels)
  expect(chat.state.settled).toHaveLength(200)
})
