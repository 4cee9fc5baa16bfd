import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createSimilarityResolver } from '.'
import { options, PARAPHRASE, vectorOf } from './testing/topics'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

/** A resolver whose every call to the model first waits for `model.ready`. */
function start(ready, settings = {}) {
  const model = { ready }
  const embed = vi.fn((texts) => model.ready.then(() => texts.map(vectorOf)))
  const onError = vi.fn()
  const resolver = createSimilarityResolver({ embed, onError, ...settings })
  const choose = (call = new AbortController()) => resolver({ task: 'choose', input: PARAPHRASE, options }, call)
  async function decisionAfter(ms) {
    let decision = 'still waiting'
    void choose().then((answer) => (decision = answer.decision))
    await vi.advanceTimersByTimeAsync(ms)
    return decision
  }
  return { model, embed, onError, resolver, choose, decisionAfter }
}

test('the first reply gets its suggestion from a model that answers within the first wait', async () => {
  expect(await start(sleep(399)).decisionAfter(399)).toBe('select')
  expect(await start(sleep(2000), { firstWaitMs: Infinity }).decisionAfter(2000)).toBe('select')
  expect(vi.getTimerCount()).toBe(0)
})

test('while the model loads, one reply waits briefly and the others not at all', async () => {
  const { resolver, embed, decisionAfter } = start(sleep(10_000))
  expect(await decisionAfter(400)).toBe('abstain')
  expect(resolver.available()).toBe(false)
  expect(await decisionAfter(0)).toBe('abstain')

  await vi.advanceTimersByTimeAsync(10_000)
  expect(resolver.available()).toBe(true)
  embed.mockClear()
  expect(await decisionAfter(0)).toBe('select')
  expect(embed.mock.calls.map(([texts]) => texts)).toEqual([[PARAPHRASE]])
})

test('a model that has answered once is waited for', async () => {
  const { model, decisionAfter } = start(Promise.resolve())
  await decisionAfter(0)
  model.ready = sleep(2000)
  expect(await decisionAfter(2000)).toBe('select')
})

test.each([
  ['fails', () => sleep(5000).then(() => Promise.reject(new Error('offline'))), 'offline'],
  ['hangs', () => new Promise(() => {}), 'No answer within 60000 ms'],
])('a load that %s is reported, and the next reply tries again', async (_, load, message) => {
  const { model, onError, decisionAfter } = start(load())
  expect(await decisionAfter(60_000)).toBe('abstain')
  expect(onError).toHaveBeenCalledOnce()
  expect(onError.mock.calls[0][0].message).toContain(message)
  model.ready = Promise.resolve()
  expect(await decisionAfter(0)).toBe('select')
})

test('an abort ends the wait and the call, and is no error to report', async () => {
  const { model, embed, onError, choose, decisionAfter } = start(new Promise(() => {}))
  const call = new AbortController()
  const answer = choose(call)
  call.abort(new Error('moved on'))
  await expect(answer).rejects.toThrow('moved on')
  expect(embed.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([true, true])
  expect(onError).not.toHaveBeenCalled()
  model.ready = Promise.resolve()
  expect(await decisionAfter(0)).toBe('select')
})
