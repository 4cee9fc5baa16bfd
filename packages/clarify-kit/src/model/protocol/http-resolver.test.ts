import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createHttpResolver } from './http-resolver'

const url = '/api/clarify'
const request = { task: 'choose', input: 'the big one', options: [{ id: 'a', label: 'Maple room' }] }
const fetch = vi.fn()
const call = (resolver, signal = new AbortController().signal) => resolver(request, { signal })
const answerWith = (status, headers) => fetch.mockImplementation(async () => Response.json({}, { status, headers }))
const hang = () => fetch.mockImplementation(() => new Promise(() => {}))
const fail = async (resolver, times) => {
  for (let count = 0; count < times; count++) await expect(call(resolver)).rejects.toThrow()
}

beforeEach(() => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  vi.useFakeTimers({ now: Date.parse('2030-01-01T00:00:00Z') })
  vi.stubGlobal('fetch', fetch.mockReset())
  vi.stubEnv('NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK', undefined)
})
afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
})

describe('the flag', () => {
  test.each([
    [undefined, undefined, false],
    ['false', undefined, false],
    ['true', undefined, true],
    ['true', false, false],
    [undefined, true, true],
  ])('%s with enabled: %s is %s', (flag, enabled, isOn) => {
    vi.stubEnv('NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK', flag)
    expect(createHttpResolver({ url, enabled }).available()).toBe(isOn)
  })

  test.each([
    [undefined, undefined, 1],
    ['false', undefined, 0],
    [undefined, false, 0],
  ])('%s with enabled: %s gives %i warnings', (flag, enabled, count) => {
    vi.stubEnv('NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK', flag)
    const resolver = createHttpResolver({ url, enabled })
    resolver.available()
    resolver.available()
    expect(console.warn).toHaveBeenCalledTimes(count)
  })

  test('makes no request when off', async () => {
    await expect(call(createHttpResolver({ url }))).rejects.toThrow('off')
    expect(fetch).not.toHaveBeenCalled()
  })

  test('is off where there is no process', () => {
    vi.stubEnv('NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK', 'true')
    vi.stubGlobal('process', undefined)
    const isOn = createHttpResolver({ url }).available()
    vi.unstubAllGlobals()
    expect(isOn).toBe(false)
  })
})

test('names a missing url', () => {
  expect(() => createHttpResolver({})).toThrow('`url`')
})

test('posts the request as JSON, with fresh headers', async () => {
  fetch.mockImplementation(async () => Response.json({ decision: 'abstain' }))
  let token = 0
  const resolver = createHttpResolver({ url, enabled: true, headers: async () => ({ Authorization: `t${++token}` }) })
  await call(resolver)
  expect(await call(resolver)).toEqual({ decision: 'abstain' })
  const [target, { method, headers, body }] = fetch.mock.lastCall
  expect([target, method, JSON.parse(body)]).toEqual([url, 'POST', request])
  expect(Object.fromEntries(headers)).toEqual({ authorization: 't2', 'content-type': 'application/json' })
  expect(vi.getTimerCount()).toBe(0)
})

test('gives up after 3 s and aborts the request', async () => {
  hang()
  const result = call(createHttpResolver({ url, enabled: true })).catch((error) => error.name)
  await vi.advanceTimersByTimeAsync(2999)
  expect(fetch.mock.lastCall[1].signal.aborted).toBe(false)
  await vi.advanceTimersByTimeAsync(1)
  expect(await result).toBe('TimeoutError')
  expect(fetch.mock.lastCall[1].signal.aborted).toBe(true)
})

test('an abort by the caller cancels the request and is no failure', async () => {
  hang()
  const resolver = createHttpResolver({ url, enabled: true })
  for (let count = 0; count < 5; count++) {
    const controller = new AbortController()
    const result = call(resolver, controller.signal)
    controller.abort()
    await expect(result).rejects.toMatchObject({ name: 'AbortError' })
    expect(fetch.mock.lastCall[1].signal.aborted).toBe(true)
  }
  expect(resolver.available()).toBe(true)
})

describe('resting', () => {
  test.each([
    ['a 500', () => answerWith(500)],
    ['a network error', () => fetch.mockRejectedValue(new TypeError('Failed to fetch'))],
    ['a page in place of JSON', () => fetch.mockImplementation(async () => new Response('<html>'))],
  ])('starts after %s three times in a row, with no retries', async (_, arrange) => {
    arrange()
    const resolver = createHttpResolver({ url, enabled: true })
    await fail(resolver, 2)
    expect(resolver.available()).toBe(true)
    await fail(resolver, 2)
    expect(resolver.available()).toBe(false)
    expect(fetch).toHaveBeenCalledTimes(3)
  })

  test('ends after 30 s; one more failure renews it, and a success clears the count', async () => {
    answerWith(500)
    const resolver = createHttpResolver({ url, enabled: true })
    await fail(resolver, 3)
    vi.advanceTimersByTime(30_000)
    await fail(resolver, 1)
    expect([fetch.mock.calls.length, resolver.available()]).toEqual([4, false])
    vi.advanceTimersByTime(30_000)
    answerWith(200)
    await call(resolver)
    answerWith(500)
    await fail(resolver, 2)
    expect(resolver.available()).toBe(true)
  })

  test.each([400, 413])('never follows a %i, which is about one request', async (status) => {
    answerWith(status)
    const resolver = createHttpResolver({ url, enabled: true })
    await fail(resolver, 5)
    expect([fetch.mock.calls.length, resolver.available()]).toEqual([5, true])
  })

  test('after a 503 lasts as long as its Retry-After, and without one needs three', async () => {
    answerWith(503)
    const resolver = createHttpResolver({ url, enabled: true })
    await fail(resolver, 1)
    expect(resolver.available()).toBe(true)
    answerWith(503, { 'retry-after': '7' })
    await fail(resolver, 1)
    vi.advanceTimersByTime(6999)
    expect(resolver.available()).toBe(false)
    vi.advanceTimersByTime(1)
    expect(resolver.available()).toBe(true)
  })

  test.each([
    ['7', 7000],
    ['Tue, 01 Jan 2030 00:02:00 GMT', 120_000],
    [undefined, 30_000],
    ['soon', 30_000],
    ['999999', 3_600_000],
  ])('after a 429 with Retry-After %s lasts %i ms', async (retryAfter, ms) => {
    answerWith(429, retryAfter && { 'retry-after': retryAfter })
    const resolver = createHttpResolver({ url, enabled: true })
    await fail(resolver, 1)
    vi.advanceTimersByTime(ms - 1)
    expect(resolver.available()).toBe(false)
    vi.advanceTimersByTime(1)
    expect(resolver.available()).toBe(true)
  })
})
