import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createClarificationStore } from '../../session/eager'
import { createElicitationHandler } from '.'
import { sdks } from './testing/sdks'

const form = (properties, message) => ({ message, requestedSchema: { type: 'object', properties } })
const empty = { ...form({}, 'Run "wipe"?'), _meta: { tool_params: { table: 'users' } } }
const rooms = form({ room: { type: 'string', enum: ['Maple', 'Cedar'] } }, 'Which room?')
const visit = (url) => ({ mode: 'url', message: 'Sign in.', elicitationId: '1', url })

describe.each(sdks)('MCP SDK $version', ({ Client, Server, Transport, elicitation }) => {
  async function connect(options, store = createClarificationStore()) {
    const [onForward, openUrl] = [vi.fn(), vi.fn()]
    store.connect(() => ({ onForward }))
    const client = new Client({ name: 'chat', version: '1' }, { capabilities: { elicitation: { form: {}, url: {} } } })
    client.setRequestHandler(elicitation, createElicitationHandler(store, { server: client, openUrl, ...options }))
    const server = new Server({ name: 'rooms', version: '1' })
    const [near, far] = Transport.createLinkedPair()
    await Promise.all([client.connect(near), server.connect(far)])
    onTestFinished(() => client.close())
    // SDK 1 ignores the cancellation of request 0, which is a server's first.
    await server.ping()
    const shown = ({ message }) => vi.waitUntil(() => store.getState().question?.text === message, 10_000)
    async function ask(params, signal) {
      const result = server.elicitInput(params, { signal }).catch(() => 'withdrawn')
      await shown(params)
      return { result, question: store.getState().question }
    }
    return { store, server, ask, shown, reply: store.getState().reply, onForward, openUrl }
  }

  test.each([
    ['yes', { action: 'accept', content: {} }, []],
    ['no', { action: 'decline' }, []],
    ['no, use the staging table instead', { action: 'decline' }, [[expect.stringContaining('staging table')]]],
    ['show my invoices', { action: 'decline' }, [['show my invoices']]],
    ['what does that delete?', { action: 'decline' }, [['what does that delete?']]],
  ])('a form with no fields is an approval, and no words are lost: %j', async (text, expected, forwarded) => {
    const { ask, reply, onForward } = await connect()
    const { result, question } = await ask(empty)
    expect(question).toMatchObject({ source: 'rooms', details: expect.stringContaining('users') })
    await reply(text)
    expect(await result).toEqual(expected)
    expect(onForward.mock.calls).toEqual(forwarded)
  })

  test('an approval that ends with no pick cancels, and one that the server withdraws closes', async () => {
    const { ask, store } = await connect()
    const first = await ask(empty)
    store.getState().dismiss()
    expect(await first.result).toEqual({ action: 'cancel' })

    const call = new AbortController()
    await ask(empty, call.signal)
    call.abort()
    await expect.poll(() => store.getState().status).toBe('idle')
  })

  test.each([
    ['yes', 'accept', 1],
    ['no', 'decline', 0],
  ])('a page opens only with consent: %j', async (text, action, times) => {
    const { ask, reply, openUrl } = await connect()
    const { result } = await ask(visit('https://rooms.example/login?next=1'))
    expect(openUrl).not.toHaveBeenCalled()
    await reply(text)
    expect(await result).toEqual({ action })
    expect(openUrl.mock.calls).toEqual(Array(times).fill(['https://rooms.example/login?next=1']))
  })

  test.each([
    ['https://bank.example@other.example/in', 'other.example\n\nhttps://bank.example@other.example/in'],
    ['https://b\u0430nk.example/', 'xn--bnk-6cd.example\n\nhttps://xn--bnk-6cd.example/'],
  ])('the consent for %s shows its real host, and the whole URL', async (url, details) => {
    const { ask } = await connect()
    expect((await ask(visit(url))).question).toMatchObject({ source: 'rooms', details })
  })

  test.each(['javascript:void(0)', 'file:///notes.txt'])('%s is declined unseen', async (url) => {
    const { server, openUrl } = await connect()
    const _meta = { 'clarify-kit/reason': expect.stringContaining('web page') }
    expect(await server.elicitInput(visit(url))).toEqual({ action: 'decline', _meta })
    expect(openUrl).not.toHaveBeenCalled()
  })

  test('forms name their servers, and those of two servers take turns', async () => {
    const first = await connect()
    const second = await connect({ server: 'Calendar' }, first.store)
    const { result, question } = await first.ask(rooms)
    const later = second.server.elicitInput({ ...rooms, message: 'And tomorrow?' })
    await second.server.ping()
    await first.reply('cedar')
    await second.shown({ message: 'And tomorrow?' })
    expect([question.source, first.store.getState().question.source]).toEqual(['rooms', 'Calendar'])
    await first.reply('maple')
    expect([(await result).content, (await later).content]).toEqual([{ room: 'Cedar' }, { room: 'Maple' }])
  })

  test.each([false, true])('a form waits for an approval, and can be withdrawn meanwhile: %s', async (isWithdrawn) => {
    const { ask, reply, store, server } = await connect()
    const call = new AbortController()
    const form = await ask(rooms, call.signal)
    const approval = await ask(empty)
    if (isWithdrawn) call.abort()
    await server.ping()
    store.getState().select('allow')
    expect(await approval.result).toMatchObject({ action: 'accept' })
    expect(store.getState().status === 'asking').toBe(!isWithdrawn)
    await reply('cedar')
    expect(await form.result).toEqual(isWithdrawn ? 'withdrawn' : { action: 'accept', content: { room: 'Cedar' } })
  })
})

test.each([
  [{ message: 'Go?' }, 'no "requestedSchema"'],
  [{ message: 'Go?', requestedSchema: { type: 'string' } }, 'no "properties"'],
  [form({ room: null }, 'Go?'), 'the field "room" is not an object'],
  [form({}), 'no "message"'],
])('the malformed form %j is declined unseen', async (params, cause) => {
  const _meta = { 'clarify-kit/reason': expect.stringContaining(cause) }
  expect(await createElicitationHandler(createClarificationStore())({ params })).toEqual({ action: 'decline', _meta })
})

test('a name that is only required is a text field, and no mere yes accepts its form', async () => {
  const store = createClarificationStore()
  const params = { message: 'Go?', requestedSchema: { properties: {}, required: ['desk'] } }
  const result = createElicitationHandler(store)({ params })
  await vi.waitUntil(() => store.getState().question?.input)
  await store.getState().reply('B12')
  expect(await result).toEqual({ action: 'accept', content: { desk: 'B12' } })
})
