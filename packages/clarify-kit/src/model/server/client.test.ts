import { afterEach, expect, test, vi } from 'vitest'
import { createHttpResolver } from '../protocol/http-resolver'
import { createClarificationHandler } from './handler'
import { choose } from './testing/requests'

afterEach(() => vi.unstubAllGlobals())

function connect() {
  const received = vi.fn(async () => ({ action: 'none' }))
  const handle = createClarificationHandler({ resolver: received, enabled: true, timeoutMs: 60_000 })
  const fetch = vi.fn((url, init) => handle(new Request(url, init)))
  vi.stubGlobal('fetch', fetch)
  const resolver = createHttpResolver({ url: 'http://localhost/clarify', enabled: true, timeoutMs: 60_000 })
  return { fetch, received, resolver, send: (request) => resolver(request, new AbortController()) }
}

const listOf = (length, optionOf) => Array.from({ length }, (_, index) => ({ id: `${index}`, ...optionOf(index) }))
const asking = (context) => ({ task: 'answer', input: 'why? '.repeat(400), context })

test.each([
  ['a huge last message', asking({ lastAssistantMessage: '水'.repeat(270_000) })],
  ['a huge list in the context', asking({ lastOptions: listOf(80_000, () => ({ label: 'Room' })) })],
  ['huge findings', { task: 'reflect', input: 'open it', context: { keyFindings: Array(5000).fill('x'.repeat(999)) } }],
  [
    '1,000 long options',
    { ...choose, options: listOf(1000, () => ({ label: 'a'.repeat(1000), description: 'b'.repeat(10_000) })) },
  ],
])('the client cuts %s to what the route takes, and keeps the input and the ids', async (_, request) => {
  const { send, received } = connect()
  await send(request)
  const [{ input, options }] = received.mock.lastCall
  expect([input, options?.map(({ id }) => id)]).toEqual([request.input, request.options?.map(({ id }) => id)])
})

test.each([
  ['no options', { ...choose, options: [] }],
  ['a blank input', { task: 'reflect', input: ' ' }],
  ['an input that is too long', { task: 'reflect', input: 'x'.repeat(2001) }],
  ['ids that are too long', { ...choose, options: listOf(9, (id) => ({ id: `${id}`.repeat(40_000), label: 'Room' })) }],
])('the client does not send %s, and does not rest for it', async (_, request) => {
  const { send, fetch, resolver } = connect()
  for (let count = 0; count < 4; count++) await expect(send(request)).rejects.toThrow(RangeError)
  expect([fetch.mock.calls, resolver.available()]).toEqual([[], true])
})
