// The recipe in the docs, from a session through the built route and the AI SDK to a provider on loopback.
import { once } from 'node:events'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { serve } from '@hono/node-server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createClarificationStore, createHttpResolver } from '../../core'
import { createEmbeddingRoute } from './testing/embedding-route'
import { options, PARAPHRASE, vectorOf } from './testing/topics'

async function listen(fetch) {
  const server = serve({ fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false })
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

async function start(guards = {}) {
  const provider = { status: 200, calls: [] }
  const baseURL = await listen(async (request) => {
    const { input } = await request.json()
    provider.calls.push({ input, path: new URL(request.url).pathname, key: request.headers.get('authorization') })
    if (provider.status !== 200) return Response.json({ error: { message: 'secret-key is over quota' } }, provider)
    return Response.json({ data: input.map((text, index) => ({ index, embedding: vectorOf(text) })) })
  })
  const model = createOpenAICompatible({ name: 'loopback', baseURL, apiKey: 'secret-key' }).embeddingModel('topics')
  const url = await listen(createEmbeddingRoute(model, { enabled: true, timeoutMs: 60_000, ...guards }))
  const post = (body = { task: 'choose', input: PARAPHRASE, options }, headers = {}) =>
    fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    })
  return { provider, url, post }
}

test('a paraphrase is suggested, and a second session on the list embeds its reply alone', async () => {
  const { provider, url } = await start()
  for (const input of [PARAPHRASE, 'the bill']) {
    const resolver = createHttpResolver({ url, enabled: true, timeoutMs: 60_000 })
    const { getState } = createClarificationStore({ resolver })
    getState().ask({ options })
    expect(await getState().reply(input)).toMatchObject({ kind: 'confirm', optionId: 'spend' })
  }
  expect(provider.calls).toHaveLength(3)
  expect(provider.calls[2]).toEqual({ input: ['the bill'], path: '/embeddings', key: 'Bearer secret-key' })
})

test('no vector leaves the server', async () => {
  const { post } = await start()
  const answer = await (await post()).json()
  expect(answer).toEqual({ decision: 'select', choiceId: 'spend', choiceIndex: 1, confidence: 0.65 })
  expect((await post({ input: ['embed this'], model: 'topics' })).status).toBe(400)
})

test.each([
  ['the flag', { enabled: false }, {}, 503],
  ['authorize', { authorize: () => false }, {}, 403],
  ['rateLimit', { rateLimit: () => false }, {}, 429],
  ['the call cap', { maxCallsPerMinute: 0 }, {}, 429],
  ['the origin check', {}, { origin: 'https://elsewhere.example' }, 403],
])('%s stops a request before the provider', async (_, guards, headers, status) => {
  const { provider, post } = await start(guards)
  expect((await post(undefined, headers)).status).toBe(status)
  expect(provider.calls).toEqual([])
})

test('a provider’s failure is reported once, is kept from the browser, and does not last', async () => {
  const onError = vi.fn()
  const { provider, post } = await start({ onError })
  provider.status = 500
  const failed = await post()
  expect(failed.status).toBe(502)
  expect(await failed.text()).not.toContain('secret-key')
  expect(onError).toHaveBeenCalledOnce()

  provider.status = 200
  expect(await (await post()).json()).toMatchObject({ choiceId: 'spend' })
})
