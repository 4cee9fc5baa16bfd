import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { serve } from '@hono/node-server'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { reflect } from '../../gate/reflect'
import { createHttpResolver } from '../../model/protocol/http-resolver'
import { createClarificationHandler } from '../../model/server/handler'
import { cedar, choose, post } from '../../model/server/testing/requests'
import { fromAiSdk } from './model'

vi.setConfig({ testTimeout: 30_000 })
const patience = { timeout: 20_000 }

const provider = await startScriptedProvider()
afterAll(provider.close)

function setup(
  script,
  { settings, modelId = 'small', supportsStructuredOutputs = true, timeoutMs = patience.timeout } = {},
) {
  provider.reset(script)
  const client = createOpenAICompatible({
    name: 'test',
    baseURL: provider.url,
    apiKey: 'sk-test',
    supportsStructuredOutputs,
  })
  const model = fromAiSdk(client(modelId), settings)
  const onError = vi.fn()
  return { onError, handle: createClarificationHandler({ model, enabled: true, onError, timeoutMs }) }
}

/** Serves the route on loopback, and gives its URL and a resolver for it. */
async function mount(handle) {
  const server = serve({ fetch: handle, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false })
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  return { url, resolver: createHttpResolver({ url, enabled: true, timeoutMs: patience.timeout }) }
}

test('a pick goes from the resolver through the route and the provider client, and back', async () => {
  const { resolver } = await mount(setup({ json: cedar }).handle)
  expect(await resolver(choose, { signal: new AbortController().signal })).toEqual(cedar)
  expect(provider.requests.map(({ body }) => body)).toMatchObject([
    {
      model: 'small',
      max_tokens: 4096,
      messages: [{ role: 'system' }, { role: 'user', content: expect.stringContaining(choose.input) }],
      response_format: {
        type: 'json_schema',
        json_schema: { strict: true, schema: { properties: { choiceIndex: { type: 'integer' } } } },
      },
    },
  ])
})

test('so does a question from the gate', async () => {
  const json = { _type: 'REFLECTION_UNIFIED', confidence: 0.1, clarification_question: 'Which file?' }
  const { resolver } = await mount(setup({ json }).handle)
  const reflection = await reflect('open it', {}, { resolver, timeoutMs: patience.timeout })
  expect(reflection).toMatchObject({ decision: 'CLARIFY', clarificationQuestion: 'Which file?', source: 'model' })
})

test('settings reach the provider', async () => {
  await setup({ json: cedar }, { settings: { temperature: 0, maxOutputTokens: 900 } }).handle(post())
  expect(provider.requests[0].body).toMatchObject({ temperature: 0, max_tokens: 900 })
})

test.each([
  ['gpt-5-mini', {}, undefined],
  ['openai/o4-mini', {}, undefined],
  ['a-deployment', { maxOutputTokens: null }, undefined],
  ['gpt-5-mini', { maxOutputTokens: 2000 }, 2000],
  ['gemini-2.5-flash', {}, 4096],
  ['a-deployment', {}, 4096],
])('%s with %j gets the cap %s', async (modelId, settings, cap) => {
  await setup({ json: cedar }, { modelId, settings }).handle(post())
  expect(provider.requests[0].body.max_tokens).toBe(cap)
})

test('a provider with only a JSON mode works too', async () => {
  vi.stubGlobal('AI_SDK_LOG_WARNINGS', false)
  onTestFinished(() => vi.unstubAllGlobals())
  const response = await setup({ json: cedar }, { supportsStructuredOutputs: false }).handle(post())
  expect(await response.json()).toEqual(cedar)
  expect(provider.requests[0].body.response_format).toEqual({ type: 'json_object' })
})

test.each([
  ['429', { status: 429, text: 'Quota of sk-test is used up', headers: { 'retry-after': '0' } }],
  ['500', { status: 500, text: 'Crashed on sk-test' }],
  ['cut-off JSON', { text: JSON.stringify(cedar).slice(0, -8), finishReason: 'length' }],
  ['a refusal', { refusal: 'I cannot help with that.' }],
  ['prose', { text: 'I think that they mean cedar.' }],
  ['an invented id', { json: { ...cedar, choiceId: 'birch' } }],
  ['an index that disagrees', { json: { ...cedar, choiceIndex: 0 } }],
])('%s is one call, a plain 502, and an error for the host', async (_, reply) => {
  const { handle, onError } = setup(reply, { settings: { maxRetries: 2 } })
  const response = await handle(post())
  expect(response.status).toBe(502)
  expect(await response.json()).toEqual({ error: 'model_failed', reason: 'The model gave no usable answer.' })
  expect(provider.requests).toHaveLength(1)
  expect(onError).toHaveBeenCalledExactlyOnceWith(expect.any(Error))
})

test('a client that disconnects cancels the call to the provider', async () => {
  const controller = new AbortController()
  const { handle, onError } = setup(() => (controller.abort(), { json: cedar, delayMs: 60_000 }), { timeoutMs: 60_000 })
  const { resolver } = await mount(handle)
  await expect(resolver(choose, controller)).rejects.toMatchObject({ name: 'AbortError' })
  await vi.waitFor(() => expect(provider.requests).toMatchObject([{ aborted: true }]), patience)
  expect(onError).not.toHaveBeenCalled()
})

test('a client that streams too large a body still gets its 413', async () => {
  const { url } = await mount(setup({ json: cedar }).handle)
  const { method, headers, body, duplex } = post('x'.repeat(300_000))
  expect((await fetch(url, { method, headers, body, duplex })).status).toBe(413)
})

test.each([
  ['too large', 413, {}],
  ['of another type', 415, { 'content-type': 'text/plain' }],
  ['from another site', 403, { 'sec-fetch-site': 'cross-site' }],
])('a valid request succeeds on the socket of one that was %s', async (_, status, headers) => {
  const { url } = await mount(setup({ json: cedar }).handle)
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  onTestFinished(() => agent.destroy())
  async function send(body, own) {
    const sent = request(url, { method: 'POST', agent, headers: { 'content-type': 'application/json', ...own } })
    sent.write(body)
    const [response] = await once(sent.end(), 'response')
    // A server that closes may cut off the rest of the upload.
    sent.on('error', () => {})
    await text(response)
    return response.statusCode
  }
  expect(await send('x'.repeat(600_000), headers)).toBe(status)
  expect(await send(JSON.stringify(choose))).toBe(200)
})

test('a slow provider is a 504', async () => {
  const { handle, onError } = setup({ json: cedar, delayMs: 60_000 }, { timeoutMs: 200 })
  expect((await handle(post())).status).toBe(504)
  expect(onError).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ name: 'TimeoutError' }))
})
