import { describe, expect, test, vi } from 'vitest'
import { createClarificationStore } from '../../core'
import { createElicitationHandler } from './handler'
import { connectTo, sdks } from './testing/sdks'

const form = (properties, required = Object.keys(properties)) => ({
  message: 'Book a meeting.',
  requestedSchema: { type: 'object', properties, required },
})
const rooms = { type: 'string', enum: ['Maple', 'Cedar', 'Birch'] }
const extras = { type: 'array', items: { type: 'string', enum: ['Projector', 'Coffee'] } }
const press = (id) => (session) => session.press(id)

describe.each(sdks)('MCP SDK $version', (sdk) => {
  /** The server checks the result against its schema, and rejects if that does not fit. */
  async function fill(params, steps, options) {
    const { store, server } = await connectTo(sdk, options)
    const result = server.elicitInput(params)
    await vi.waitUntil(() => store.getState().question, 10_000)
    for (const step of steps) await (typeof step === 'string' ? store.getState().reply(step) : step(store.getState()))
    expect(store.getState().status).toBe('idle')
    return result
  }

  test('a mixed form gets a valid result, after its review', async () => {
    const properties = {
      room: { ...rooms, title: 'Room', default: 'Cedar' },
      topic: { type: 'string', title: 'Topic', minLength: 3, maxLength: 20 },
      email: { type: 'string', title: 'Email', format: 'email' },
      day: { type: 'string', title: 'Day', format: 'date' },
      seats: { type: 'integer', title: 'Seats', minimum: 1, maximum: 20 },
      hours: { type: 'number', title: 'Hours', default: 1.5 },
      invite: { type: 'boolean', title: 'Send invitations?' },
      extras,
      agenda: { type: 'string', title: 'Agenda', format: 'uri' },
    }
    const required = Object.keys(properties).slice(0, -2)
    const steps = [
      ['default is fine'],
      ['AI', 'Budget review'],
      ['skip this one', 'dana at work', 'dana@example.com'],
      ['2027-02-30', '2027-03-10'],
      ['50', '2.5', '12'],
      ['the default', 'no', 'no extras', press('skip')],
      [({ status }) => expect(status).toBe('reviewing'), 'Seats: 8', 'send'],
    ].flat()
    const content = { room: 'Cedar', topic: 'Budget review', email: 'dana@example.com', day: '2027-03-10' }
    expect(await fill(form(properties, required), steps)).toEqual({
      action: 'accept',
      content: { ...content, seats: 8, hours: 1.5, invite: false, extras: [] },
    })
  })

  test.each([
    ['decline', { rooms }, []],
    ['cancel', { name: { type: 'string' } }, []],
    ['decline', { rooms, extras }, ['cedar']],
    ['cancel', { rooms, extras }, ['cedar', 'both']],
    ['decline', { rooms, extras }, ['cedar', 'both']],
  ])('the pill gives %s: %j after %j', async (action, properties, replies) => {
    expect(await fill(form(properties), [...replies, press(action)])).toEqual({ action })
  })

  test.each([
    [{ rooms }, [], undefined],
    [{ rooms, extras }, ['both', 'send'], { 'clarify-kit/notes': { rooms: 'keep it short' } }],
  ])('a note goes to the host, and after a review to the server: %j', async (properties, replies, meta) => {
    const onForward = vi.fn()
    const result = await fill(form(properties), ['cedar but keep it short', ...replies], { config: { onForward } })
    expect(result._meta).toEqual(meta)
    expect(onForward).toHaveBeenCalledExactlyOnceWith('keep it short')
  })

  test.each([
    ['nothing ticked', extras, [press('done')], []],
    ['ticked by default', { ...extras, default: ['Coffee', 'Cake'] }, [press('done')], ['Coffee']],
    ['no room for a tick', { ...extras, maxItems: 0 }, ['1'], []],
    ['no room for a text', { type: 'string', maxLength: 0 }, ['1'], ''],
    ['a default of false', { type: 'boolean', default: false }, ['the default'], false],
    ['a default of zero', { type: 'integer', default: 0 }, [press('keep')], 0],
    ['a default that is no option', { ...rooms, default: 'Oak' }, ['birch'], 'Birch'],
    ['a default out of bounds', { type: 'integer', minimum: 5, default: 0 }, [press('keep'), '7'], 7],
    [
      'a default of another format',
      { type: 'string', format: 'email', default: '-' },
      [press('keep'), 'a@b.org'],
      'a@b.org',
    ],
    ['a repeated value', { type: 'string', enum: ['Maple', 'Maple', 'Cedar'] }, ['second'], 'Cedar'],
    ['a repeated title', { type: 'string', enum: ['east', 'west'], enumNames: ['Hall', 'Hall'] }, ['west'], 'west'],
    ['a long title', { ...rooms, title: 'Room '.repeat(9000), enumNames: ['Hall '.repeat(900)] }, ['first'], 'Maple'],
  ])('a required field with %s', async (_, field, steps, value) => {
    expect(await fill(form({ field }), steps)).toEqual({ action: 'accept', content: { field: value } })
  })

  test('any name is a key', async () => {
    const names = ['', ' ', 'a.b c', 'toString', '7']
    const properties = Object.fromEntries(names.map((name) => [name, rooms]))
    const { content } = await fill(form(properties), [...names.map(() => (it) => it.select('1')), 'send'])
    expect(content).toEqual(Object.fromEntries(names.map((name) => [name, 'Cedar'])))
  })

  test('a form of 300 fields is asked', async () => {
    const names = Array.from({ length: 300 }, (_, place) => `field${place}`)
    const properties = Object.fromEntries(names.map((name) => [name, { type: 'boolean' }]))
    const { content } = await fill(form(properties), [...names.map(() => (it) => it.select('0')), press('done')])
    expect(content).toEqual(Object.fromEntries(names.map((name) => [name, true])))
  })

  test('a required field with an empty enum is shown', async () => {
    const isShown = ({ question }) => expect(question.details).toContain('no options')
    const params = form({ odd: { type: 'string', enum: [] } })
    expect(await fill(params, [isShown, press('cancel')])).toEqual({ action: 'cancel' })
  })

  describe.each([
    [{ type: 'string', enum: Array.from({ length: 1001 }, (_, place) => `r${place}`) }, 'the most is'],
    [{ ...extras, minItems: 5 }, 'min is more'],
    [{ type: 'string', minLength: 5, maxLength: 2 }, 'min is more'],
    [{ type: 'integer', minimum: 1.2, maximum: 1.8 }, 'min is more'],
  ])('odd field %# cannot be filled in', (odd, cause) => {
    const isExplained = ({ question }) => expect(question.details).toMatch(new RegExp(`"odd".*${cause}`))

    test('so if it is required, the form is shown only to be declined', async () => {
      const steps = [isExplained, 'first', press('decline')]
      expect(await fill(form({ rooms, odd }), steps)).toEqual({ action: 'decline' })
    })

    test('so if it is optional, it is skipped', async () => {
      const steps = ['cedar', isExplained, press('skip'), 'send']
      expect((await fill(form({ rooms, odd }, ['rooms']), steps)).content).toEqual({ rooms: 'Cedar' })
    })

    test('so the host may answer first', async () => {
      const onUnsupported = vi.fn(() => ({ action: 'cancel' }))
      const { server } = await connectTo(sdk, { onUnsupported })
      expect(await server.elicitInput(form({ odd }))).toEqual({ action: 'cancel' })
      expect(onUnsupported).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(cause), expect.anything())
    })
  })
})

test('a field that may be null is asked as its other type', async () => {
  const store = createClarificationStore()
  const result = createElicitationHandler(store)({
    params: form({ seats: { anyOf: [{ type: 'integer' }, { type: 'null' }] } }),
  })
  await vi.waitUntil(() => store.getState().question)
  await store.getState().reply('4')
  expect(await result).toEqual({ action: 'accept', content: { seats: 4 } })
})
