import { expect, test, vi } from 'vitest'
import { createVectorCache } from './cache'
import { vectorOf } from './testing/topics'

const textsOf = (name, count) => Array.from({ length: count }, (_, index) => `${name} ${index}`)
const never = () => new Promise(() => {})

function start() {
  const embed = vi.fn(async (texts) => texts.map(vectorOf))
  const cache = createVectorCache(embed)
  const get = (texts, { signal } = new AbortController()) => cache.get(texts, signal)
  return { embed, get, embedded: () => embed.mock.calls.flatMap(([texts]) => texts) }
}

test('a text is embedded once, in whatever list, and however many ask at once', async () => {
  const { get, embedded } = start()
  await Promise.all([get(['a', 'b', 'a']), get(['b', 'a'])])
  expect([...(await get(['b', 'c'])).keys()]).toEqual(['b', 'c'])
  expect(embedded()).toEqual(['a', 'b', 'c'])
})

test('when it is full, the least recently used text goes', async () => {
  const { get, embed, embedded } = start()
  await get(['used', 'unused', ...textsOf('filler', 4094)])
  await get(['used'])
  await get(['one more'])
  embed.mockClear()
  await get(['used', 'unused'])
  expect(embedded()).toEqual(['unused'])
})

test('a list longer than the cache still gets every vector', async () => {
  expect((await start().get(textsOf('option', 5000))).size).toBe(5000)
})

test('one that waited for a failed call makes its own', async () => {
  const { get, embed } = start()
  embed.mockRejectedValueOnce(new Error('down'))
  const results = await Promise.allSettled([get(['a']), get(['a'])])
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled'])
})

test('an abort reaches embed, and frees the texts even if embed ignores it', async () => {
  const { get, embed } = start()
  embed.mockImplementationOnce(never)
  const call = new AbortController()
  const [first, second] = [get(['a'], call), get(['a'])]
  call.abort(new Error('moved on'))
  await expect(first).rejects.toThrow('moved on')
  expect(embed.mock.calls[0][1].signal.aborted).toBe(true)
  expect((await second).has('a')).toBe(true)
})

test('a long list keeps the parts that were done before a failure', async () => {
  const { get, embed, embedded } = start()
  const texts = textsOf('option', 100)
  embed.mockImplementationOnce(embed.getMockImplementation()).mockRejectedValueOnce(new Error('down'))
  await expect(get(texts)).rejects.toThrow('down')
  embed.mockClear()
  await get(texts)
  expect(embedded()).toEqual(texts.slice(64))
})

test('vectors that come after an abort serve the next reply', async () => {
  const { get, embed } = start()
  let finish
  embed.mockImplementationOnce((texts) => new Promise((resolve) => (finish = () => resolve(texts.map(vectorOf)))))
  const call = new AbortController()
  const first = get(['a'], call)
  call.abort(new Error('too slow'))
  await expect(first).rejects.toThrow('too slow')
  finish()
  await new Promise(setImmediate)
  expect((await get(['a'])).has('a')).toBe(true)
  expect(embed).toHaveBeenCalledOnce()
})
