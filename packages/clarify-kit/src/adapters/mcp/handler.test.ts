import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connectTo, sdks } from './testing/sdks'

const form = (properties, message = 'Which room?') => ({
  message,
  requestedSchema: { type: 'object', properties, required: Object.keys(properties) },
})
const rooms = { type: 'string', enum: ['Maple', 'Cedar', 'Birch'] }
const titled = rooms.enum.map((title) => ({ const: title[0], title }))

describe.each(sdks)('MCP SDK $version', (sdk) => {
  async function connect(options) {
    const { store, server, client } = await connectTo(sdk, options)
    const shown = (text = 'Which room?') => vi.waitUntil(() => store.getState().question?.text === text, 10_000)
    async function answer(room, replies) {
      const result = server.elicitInput(form({ room }))
      await shown()
      for (const text of replies) await store.getState().reply(text)
      return result
    }
    return { store, server, client, shown, answer }
  }

  test.each([
    ['enum', rooms, 'cedar', 'Cedar'],
    ['enumNames', { type: 'string', enum: ['M', 'C', 'B'], enumNames: rooms.enum }, 'cedar', 'C'],
    ['too few enumNames', { type: 'string', enum: ['M', 'Cedar'], enumNames: ['Maple'] }, 'cedar', 'Cedar'],
    ['oneOf', { type: 'string', oneOf: titled, default: 'M' }, 'second', 'C'],
    ['an empty value', { type: 'string', oneOf: [...titled, { const: '', title: 'Anywhere' }] }, 'anywhere', ''],
    ['an empty value with no title', { type: 'string', enum: ['Maple', ''] }, 'second', ''],
    ['several of an enum', { type: 'array', items: rooms }, 'first and third', ['Maple', 'Birch']],
    ['several of anyOf', { type: 'array', minItems: 0, maxItems: 9, items: { anyOf: titled } }, 'all', ['M', 'C', 'B']],
    ['one of several', { type: 'array', items: rooms }, 'cedar', ['Cedar']],
    ['a yes', { type: 'boolean' }, 'yes', true],
    ['a no', { type: 'boolean', default: true }, 'no', false],
  ])('a pick accepts: %s', async (_, field, reply, room) => {
    const { answer } = await connect()
    expect(await answer(field, ['hmm', reply])).toEqual({ action: 'accept', content: { room } })
  })

  test.each([[['show me my unpaid invoices']], [['asdf', 'qwrt', 'zxcv', 'hjkl']]])(
    '%j leaves it open',
    async (replies) => {
      const { answer } = await connect()
      expect(await answer(rooms, [...replies, 'cedar'])).toEqual({ action: 'accept', content: { room: 'Cedar' } })
    },
  )

  test('minItems and maxItems hold', async () => {
    const { answer } = await connect()
    const result = await answer({ type: 'array', minItems: 2, maxItems: 2, items: rooms }, ['all', 'the first two'])
    expect(result.content).toEqual({ room: ['Maple', 'Cedar'] })
  })

  test.each([
    [['none of these'], 'decline'],
    [['no', 'no'], 'decline'],
    [['none of these, the big hall downstairs'], 'cancel'],
    [['never mind'], 'cancel'],
  ])('%j gives %s', async (replies, action) => {
    const { answer, store } = await connect()
    expect(await answer(rooms, replies)).toEqual({ action })
    expect(store.getState().status).toBe('idle')
  })

  test.each([
    ['first', 'the other one'],
    ['first', 'second'],
    ['never mind', 'back to the options'],
  ])('an answer is final: after %j, %j reopens nothing', async (reply, later) => {
    const { answer, store } = await connect()
    await answer({ type: 'string', enum: ['Maple', 'Cedar'] }, [reply])
    await store.getState().reply(later)
    expect(store.getState().status).toBe('idle')
  })

  test('the host’s callbacks run, and a list that it asks next stays open', async () => {
    const onAnswers = vi.fn(() => store.getState().ask({ options: [{ id: 'own', label: 'Mine' }] }))
    const { answer, store } = await connect({ config: { onAnswers } })
    expect(await answer(rooms, ['first'])).toMatchObject({ action: 'accept' })
    expect(onAnswers).toHaveBeenCalledOnce()
    expect(store.getState()).toMatchObject({ status: 'asking', question: { options: [{ id: 'own' }] } })
  })

  test('the host’s dismiss cancels', async () => {
    const { store, server, shown } = await connect()
    const result = server.elicitInput(form({ rooms }))
    await shown()
    store.getState().dismiss()
    expect(await result).toEqual({ action: 'cancel' })
  })

  test('requests are asked in turn, and one that the server cancels is dismissed or never shown', async () => {
    const onSettle = vi.fn()
    const { store, server, shown } = await connect({ config: { onSettle } })
    const [first, second] = [new AbortController(), new AbortController()]
    const results = Promise.allSettled([
      server.elicitInput(form({ rooms }, 'First?'), { signal: first.signal }),
      server.elicitInput(form({ rooms }, 'Second?'), { signal: second.signal }),
      server.elicitInput(form({ rooms }, 'Third?')),
    ])
    await shown('First?')
    second.abort()
    first.abort()
    await shown('Third?')
    await store.getState().reply('birch')

    expect((await results).map(({ value }) => value?.content)).toEqual([undefined, undefined, { rooms: 'Birch' }])
    expect(onSettle.mock.calls.map(([{ question, how }]) => `${question.text} ${how}`)).toEqual([
      'First? dismissed',
      'Third? picked',
    ])
  })

  test('a closed connection dismisses the list', async () => {
    const { store, server, client, shown } = await connect()
    const result = server.elicitInput(form({ rooms })).catch(() => 'closed')
    await shown()
    await client.close()
    expect(await result).toBe('closed')
    await expect.poll(() => store.getState().status).toBe('idle')
  })

  test.each([[{ mode: 'url', message: 'Sign in', elicitationId: '1', url: 'https://example.com' }, /"url"/]])(
    '%j is declined with its reason',
    async (params, reason) => {
      const onUnsupported = vi.fn()
      const { store, server } = await connect({ onUnsupported })
      const because = expect.stringMatching(reason)
      expect(await server.elicitInput(params)).toEqual({ action: 'decline', _meta: { 'clarify-kit/reason': because } })
      expect(onUnsupported).toHaveBeenCalledExactlyOnceWith(because, expect.objectContaining(params))
      expect(store.getState().status).toBe('idle')
    },
  )

  const booking = form(
    {
      room: { ...rooms, title: 'Room', description: 'Where will you meet?' },
      extras: { type: 'array', items: { type: 'string', enum: ['Projector', 'Coffee'] } },
      invite: { type: 'boolean', title: 'Send invitations?' },
    },
    'Book a meeting.',
  )
  const FIRST_FIELD = 'Book a meeting.\nWhere will you meet?'
  const booked = (invite) => ({ action: 'accept', content: { room: 'Cedar', extras: ['Projector', 'Coffee'], invite } })

  test.each([
    [['cedar', 'both', 'no', 'send'], booked(false)],
    [['maple', 'both', 'sorry, I meant cedar', 'yes', 'send'], booked(true)],
    [
      ['cedar but keep it short', 'both', 'yes', 'send'],
      { ...booked(true), _meta: { 'clarify-kit/notes': { room: 'keep it short' } } },
    ],
    [['cedar', 'never mind', 'yes'], { action: 'cancel' }],
  ])('a form of several fields is asked in turn: %j', async (replies, expected) => {
    const { store, server, shown } = await connect()
    const result = server.elicitInput(booking)
    await shown(FIRST_FIELD)
    expect(store.getState()).toMatchObject({ progress: { index: 0, count: 3 }, question: { header: 'Room' } })
    for (const text of replies) await store.getState().reply(text)
    expect(await result).toEqual(expected)
    expect(store.getState().status).toBe('idle')
  })

  test('a form that the server cancels half way is dismissed', async () => {
    const { store, server, shown } = await connect()
    const call = new AbortController()
    const result = server.elicitInput(booking, { signal: call.signal }).catch(() => 'cancelled')
    await shown(FIRST_FIELD)
    await store.getState().reply('cedar')
    call.abort()
    expect(await result).toBe('cancelled')
    await expect.poll(() => store.getState().status).toBe('idle')
  })

  test('a boolean says what it is about, with the host’s labels', async () => {
    const { store, server, shown } = await connect({ booleanLabels: { yes: 'Ja', no: 'Nein' } })
    const result = server.elicitInput(form({ keep: { type: 'boolean', title: 'Keep a copy?' } }, 'Deleting.'))
    await shown('Deleting.\nKeep a copy?')
    await store.getState().reply('Nein')
    expect((await result).content).toEqual({ keep: false })
  })

  test('a list whose request timed out is dismissed, and does not block the next', async () => {
    const { store, server, shown } = await connect()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const late = server.elicitInput(form({ rooms }, 'First?'), { timeout: 3_600_000 }).catch(({ message }) => message)
    await shown('First?')
    await vi.advanceTimersByTimeAsync(3_600_000)
    expect(await late).toMatch(/timed out/)

    const next = server.elicitInput(form({ rooms }, 'Second?'))
    await shown('Second?')
    await store.getState().reply('birch')
    expect((await next).content).toEqual({ rooms: 'Birch' })
  })

  test.each([
    [['hmm', 'idk', 'hmm']],
    [['asdf', 'qwrt', 'zxcv']],
    [['blue', 'pink', 'grey']],
    [['not that', 'none of these']],
    [['no', 'no']],
  ])('the kit never invites a detail that the server cannot take: %j', async (replies) => {
    for (const params of [form({ rooms }), form({ rooms }, ''), booking]) {
      const { store, server } = await connect()
      const result = server.elicitInput(params)
      await vi.waitUntil(() => store.getState().question, 10_000)
      for (const text of replies) await store.getState().reply(text)
      const said = store.getState().transcript.filter(({ from }) => from === 'kit')
      expect(said.length).toBeGreaterThan(replies.length)
      expect(said.filter(({ text }) => /detail|describe|tell me/i.test(text))).toEqual([])
      store.getState().dismiss()
      await result
    }
  })

  test.each([
    [{ ...rooms, title: 'Venue', description: 'It is held for an hour.' }, 'Venue: It is held for an hour.'],
    [{ ...rooms, title: 'Venue' }, 'Venue'],
    [{ ...rooms, title: 'Room', description: 'It is held for an hour.' }, 'It is held for an hour.'],
    [{ ...rooms, title: 'Room', description: 'Which room?' }, undefined],
    [{ type: 'boolean', title: 'Remember', description: 'Do not ask again.' }, 'Remember: Do not ask again.'],
    [{ type: 'boolean', title: 'Room' }, 'Room'],
  ])('the title and description of %j are shown, unless they repeat the message', async (field, line) => {
    const { store, server } = await connect()
    const result = server.elicitInput(form({ field }))
    const { base } = await vi.waitUntil(() => store.getState().prompt, 10_000)
    expect(base).toBe(line ? `Which room?\n${line}` : 'Which room?')
    store.getState().dismiss()
    await result
  })

  test('a field among several is shown with its title and description', async () => {
    const { store, server, shown } = await connect()
    const result = server.elicitInput(booking)
    await shown(FIRST_FIELD)
    expect(store.getState().prompt).toMatchObject({ lead: 'Question 1 of 3: Room.', base: FIRST_FIELD })
    store.getState().dismiss()
    await result
  })
})
