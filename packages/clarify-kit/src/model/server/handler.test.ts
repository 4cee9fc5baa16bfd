import { afterEach, describe, expect, test, vi } from 'vitest'
import { createClarificationHandler } from './handler'
import { cedar, choose, options, post } from './testing/requests'

function setup(config) {
  const model = vi.fn(config?.model ?? (async () => cedar))
  const onError = vi.fn()
  return { model, onError, handle: createClarificationHandler({ enabled: true, onError, ...config, model }) }
}

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

test.each([undefined, 1])('answers a request with v: %s', async (v) => {
  const response = await setup().handle(post({ ...choose, v }))
  expect([response.status, response.headers.get('cache-control')]).toEqual([200, 'no-store'])
  expect(await response.json()).toEqual(cedar)
})

test.each([
  [undefined, undefined, 503],
  ['true', undefined, 200],
  ['true', false, 503],
  ['false', true, 200],
])('with the flag %s and enabled: %s, the status is %i', async (flag, enabled, status) => {
  vi.stubEnv('CLARIFICATION_LLM_FALLBACK', flag)
  const { handle, model } = setup({ enabled })
  expect((await handle(post())).status).toBe(status)
  expect(model).toHaveBeenCalledTimes(status === 200 ? 1 : 0)
})

test.each([
  [{ model: { modelId: 'unwrapped' } }, 'fromAiSdk'],
  [{ resolver: async () => cedar }, 'not both'],
  [{ model: undefined, resolver: {} }, 'resolver'],
  [{ timeoutMs: NaN }, 'timeoutMs'],
  [{ maxCallsPerMinute: NaN }, 'maxCallsPerMinute'],
  [{ allowedOrigins: ['app.example'] }, 'allowedOrigins'],
])('names what is wrong with %o', (config, name) => {
  expect(() => createClarificationHandler({ model: async () => cedar, ...config })).toThrow(name)
})

describe('refusals', () => {
  const many = Array.from({ length: 1001 }, (_, index) => ({ id: `${index}`, label: 'Room' }))

  test.each([
    ['a GET', post(choose, { method: 'GET', body: null }), 405, 'POST'],
    ['a form', post(choose, { headers: { 'content-type': 'text/plain; application/json' } }), 415, 'application/json'],
    ['no body', post(choose, { body: null }), 400, 'JSON'],
    ['cut-off JSON', post('{"task":'), 400, 'JSON'],
    ['a body that breaks off', post(new ReadableStream({ pull: (stream) => stream.error() })), 400, 'broke off'],
    ['null', post('null'), 400, 'body'],
    ['an unknown task', post({ ...choose, task: 'chat' }), 400, 'task'],
    ['a newer protocol', post({ ...choose, v: 2 }), 400, 'version 1'],
    ['a blank reply', post({ ...choose, input: ' ' }), 400, 'input'],
    ['a reply over 2,000 characters', post({ ...choose, input: 'x'.repeat(2001) }), 400, 'input'],
    ['no options', post({ ...choose, options: [] }), 400, 'options'],
    ['over 1,000 options', post({ ...choose, options: many }), 400, 'options'],
    ['a repeated id', post({ ...choose, options: [options[0], options[0]] }), 400, 'unique'],
    ['a blank label', post({ ...choose, options: [{ id: 'a', label: '' }] }), 400, 'options.0.label'],
    ['a question with no context', post({ task: 'answer', input: 'why?' }), 400, 'context'],
    ['a declared size over the limit', post(choose, { headers: { 'content-length': '262145' } }), 413, '256 KiB'],
    ['a size over the limit in bytes', post({ ...choose, pad: '水'.repeat(90_000) }), 413, '256 KiB'],
  ])('%s', async (_, request, status, reason) => {
    const rateLimit = vi.fn(() => true)
    const { handle, model, onError } = setup({ rateLimit })
    const response = await handle(request)
    expect(response.status).toBe(status)
    expect(await response.json()).toEqual({ error: expect.any(String), reason: expect.stringContaining(reason) })
    for (const spy of [model, rateLimit, onError]) expect(spy).not.toHaveBeenCalled()
  })

  test('an endless body is not read past the limit', async () => {
    let chunks = 0
    const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(++chunks && 65_536)) })
    expect((await setup().handle(post(body))).status).toBe(413)
    expect(chunks).toBeLessThan(8)
  })

  test('a stalled body is given up, and its connection is closed', async () => {
    vi.useFakeTimers()
    const { handle, onError } = setup({ timeoutMs: 120_000 })
    const pending = handle(post(new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array([123])) })))
    await vi.advanceTimersByTimeAsync(10_000)
    const { status, headers } = await pending
    expect([status, headers.get('connection'), onError.mock.calls]).toEqual([408, 'close', []])
  })

  test('a list is counted before its items are checked', async () => {
    const { handle } = setup({ model: async () => ({ action: 'none' }) })
    const tooMany = await handle(post({ ...choose, options: Array(80_000).fill({}) }))
    expect((await tooMany.json()).reason).toMatch(/^options: .*1000/)

    const lastOptions = [...Array(1000).fill({ label: 'Room' }), ...Array(70_000).fill({})]
    expect((await handle(post({ task: 'answer', input: 'why?', context: { lastOptions } }))).status).toBe(200)
  })

  test('a body of exactly 256 KiB, with a charset, is taken', async () => {
    const headers = { 'content-type': 'Application/JSON; charset=utf-8' }
    expect((await setup().handle(post(JSON.stringify(choose).padEnd(262_144), { headers }))).status).toBe(200)
  })
})

test.each([
  [{}, 200],
  [{ origin: 'http://localhost:3000' }, 200],
  [{ origin: 'https://app.example', host: 'app.example' }, 200],
  [{ origin: 'https://app.example', 'x-forwarded-host': 'app.example:443, edge.example' }, 200],
  [{ origin: 'https://app.example', forwarded: 'for=192.0.2.1;host="app.example";proto=https' }, 200],
  [{ origin: 'https://app.example', 'sec-fetch-site': 'same-origin' }, 200],
  [{ origin: 'https://partner.example', 'sec-fetch-site': 'cross-site' }, 200],
  [{ origin: 'https://app.example:8443', 'x-forwarded-host': 'app.example', 'x-forwarded-port': '8443, 80' }, 200],
  [{ origin: 'https://app.example:8443', host: 'app.example:3000', 'x-forwarded-port': '8443' }, 200],
  [{ origin: 'https://app.example:8444', 'x-forwarded-host': 'app.example', 'x-forwarded-port': '8443' }, 403],
  [{ origin: 'https://other.example:8443', 'x-forwarded-host': 'app.example', 'x-forwarded-port': '8443' }, 403],
  [{ origin: 'https://other.example' }, 403],
  [{ origin: 'http://localhost:3001' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: 'https://app.example.other.example', 'x-forwarded-host': 'app.example' }, 403],
  [{ origin: 'https://blog.app.example', 'sec-fetch-site': 'same-site' }, 403],
  [{ 'sec-fetch-site': 'cross-site' }, 403],
])('the origin check gives %j a %i', async (headers, status) => {
  const { handle } = setup({ allowedOrigins: ['https://Partner.example/'] })
  expect((await handle(post(choose, { headers }))).status).toBe(status)
})

describe('spending', () => {
  test('authorize decides before the body is read', async () => {
    const { handle } = setup({ authorize: async ({ headers }) => headers.get('cookie') === 'session=1' })
    const stranger = post()
    expect([(await handle(stranger)).status, stranger.bodyUsed]).toEqual([403, false])
    expect((await handle(post(choose, { headers: { cookie: 'session=1' } }))).status).toBe(200)
  })

  test.each([
    [true, 200, null],
    [{ allowed: true }, 200, null],
    [false, 429, '60'],
    [undefined, 429, '60'],
    [{ allowed: false, retryAfterSeconds: 4.2 }, 429, '5'],
  ])('rateLimit giving %o is a %i', async (result, status, retryAfter) => {
    const response = await setup({ rateLimit: async () => result }).handle(post())
    expect([response.status, response.headers.get('retry-after')]).toEqual([status, retryAfter])
  })

  test.each(['authorize', 'rateLimit'])('an error in %s refuses the call and reaches onError alone', async (hook) => {
    const error = new Error('store password is hunter2')
    const { handle, model, onError } = setup({ [hook]: () => Promise.reject(error) })
    const response = await handle(post())
    expect([response.status, model.mock.calls, onError.mock.calls]).toEqual([500, [], [[error]]])
    expect(await response.text()).not.toContain('hunter2')
  })

  test('there are 300 calls a minute by default, also when they come at once', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const { handle, model } = setup()
    await Promise.all(Array.from({ length: 310 }, () => handle(post())))
    expect(model).toHaveBeenCalledTimes(300)
    vi.advanceTimersByTime(45_000)
    const refused = await handle(post())
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '15'])
    vi.advanceTimersByTime(15_000)
    expect((await handle(post())).status).toBe(200)
  })

  test('a caller whom rateLimit refuses does not use up the cap', async () => {
    const { handle } = setup({ maxCallsPerMinute: 1, rateLimit: ({ headers }) => !headers.has('x-greedy') })
    await handle(post(choose, { headers: { 'x-greedy': '1' } }))
    expect((await handle(post())).status).toBe(200)
  })
})

describe('a model that', () => {
  const hang = () => new Promise(() => {})

  test('ignores its signal is cut off after 5 s', async () => {
    vi.useFakeTimers()
    const { handle, model, onError } = setup({ model: hang })
    const response = handle(post())
    await vi.waitFor(() => expect(model).toHaveBeenCalled())
    await vi.advanceTimersByTimeAsync(5000)
    expect([(await response).status, model.mock.lastCall[0].signal.aborted]).toEqual([504, true])
    expect(onError).toHaveBeenCalledOnce()
  })

  test('loses its client is cancelled, with no error', async () => {
    const controller = new AbortController()
    const { handle, model, onError } = setup({ model: () => (controller.abort(), hang()) })
    const response = await handle(post(choose, { signal: controller.signal }))
    expect([response.status, model.mock.lastCall[0].signal.aborted, onError.mock.calls]).toEqual([499, true, []])
  })

  test('has no client left is not called', async () => {
    const { handle, model } = setup()
    await handle(post(choose, { signal: AbortSignal.abort() }))
    expect(model).not.toHaveBeenCalled()
  })

  test.each([
    ['left out', undefined],
    ['rejecting', () => Promise.reject(new Error('logger is down'))],
  ])('fails is a 502 and is logged, with onError %s', async (_, onError) => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    const response = await setup({ model: () => Promise.reject(new Error('bad key sk-test')), onError }).handle(post())
    expect(response.status).toBe(502)
    expect(await response.text()).not.toContain('sk-test')
    await vi.waitFor(() => expect(log).toHaveBeenCalledOnce())
  })
})

describe('a resolver in place of the model', () => {
  const routeOf = (resolver, config) => createClarificationHandler({ resolver, enabled: true, onError() {}, ...config })

  test('gets the checked request, behind the same guards', async () => {
    const resolver = vi.fn(async () => cedar)
    const handle = routeOf(resolver, { maxCallsPerMinute: 1 })
    expect(await (await handle(post({ ...choose, history: 'private' }))).json()).toEqual(cedar)
    expect((await handle(post())).status).toBe(429)
    expect(resolver).toHaveBeenCalledExactlyOnceWith(choose, { signal: expect.any(AbortSignal) })
  })

  test('is not called while it is not available', async () => {
    const resolver = Object.assign(vi.fn(), { available: () => false })
    const { status, headers } = await routeOf(resolver)(post())
    expect([status, headers.get('retry-after'), resolver.mock.calls]).toEqual([503, '1', []])
  })

  test.each([
    ['fails', () => Promise.reject(new Error('down')), 502],
    ['hangs', () => new Promise(() => {}), 504],
  ])('that %s is a %i', async (_, resolver, status) => {
    expect((await routeOf(resolver, { timeoutMs: 200 })(post())).status).toBe(status)
  })
})

test.each([
  ['development', undefined, 200],
  ['production', undefined, 403],
  ['staging', undefined, 403],
  [undefined, undefined, 403],
  ['production', () => true, 200],
])('with NODE_ENV %s and authorize %s, the status is %i', async (mode, authorize, status) => {
  vi.stubEnv('NODE_ENV', mode)
  const { handle, model, onError } = setup({ authorize })
  expect((await handle(post())).status).toBe(status)
  expect(model).toHaveBeenCalledTimes(status === 200 ? 1 : 0)
  expect(onError.mock.calls.join()).toMatch(status === 200 ? /^$/ : /needs `authorize`/)
})
