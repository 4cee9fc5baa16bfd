import { en, interpret } from 'clarify-kit/core'
import { expect, test, vi } from 'vitest'
import { casesOf, line } from '../testing/files'
import { benchReplies, compareSpeeds, preparedSession } from './replies'

vi.mock('clarify-kit/core', async (original) => ({ ...(await original()), interpret: vi.fn() }))
// Each job runs once, since the times do not matter here.
vi.mock('./timing', async (original) => ({
  ...(await original()),
  timerOf: (prepare, run) => async () => {
    await run(await prepare())
    return 1
  },
}))

const cases = casesOf('log', line('cedar', 'select', 1, { text: 'Which room?', group: 'pick' }))

test('it times `interpret` and `reply`, with the question', async () => {
  const report = await benchReplies(cases, en, 'en')
  expect(report).toMatch(/`interpret`, on.*`ask` and `reply`, on.*`reply`, a whole turn/s)
  expect(interpret).toHaveBeenCalledWith('cedar', expect.objectContaining({ text: 'Which room?' }), expect.anything())
  expect((await preparedSession({ text: 'Which room?', options: cases[0].options })).getState().question.text).toBe(
    'Which room?',
  )
})

test('the target is 4 times as fast', () => {
  expect(compareSpeeds({ kit: 10, firstTurn: 20, peer: 40 })).toMatch(/Met\.\n.* 2\.0× as fast/)
  expect(compareSpeeds({ kit: 10, firstTurn: 20, peer: 39 })).toContain('MISSED')
})
