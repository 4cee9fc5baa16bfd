import { describe, expect, test, vi } from 'vitest'
import { optionsOf, panels, rooms } from '../reader/testing/read'
import { createClarificationStore } from './eager'
import { chatShowing, startChat } from './testing/chat'

const [D, E] = panels

describe('ask', () => {
  test('a new list replaces an open one and keeps both counters', async () => {
    const chat = chatShowing(panels)
    await chat.types('blue', 'unclear')
    await chat.types('hmm', 'hesitate')
    const question = chat.shows(rooms)
    expect(chat.state).toMatchObject({ question, attemptCount: 1, hesitationCount: 1 })
    expect(chat.endings).toEqual(['replaced'])
  })

  test('the same id again changes nothing, and never reopens a settled list', async () => {
    const chat = chatShowing(panels, {}, { id: 'q' })
    await chat.types('blue', 'unclear')
    const before = chat.state
    chat.shows(panels, { id: 'q' })
    expect(chat.state).toBe(before)
    await chat.types('never mind', 'exit')
    chat.shows(panels, { id: 'q' })
    expect([chat.state.status, chat.endings]).toEqual(['idle', ['exited']])
  })

  test('the same id with other options updates the list without ending it', async () => {
    const chat = chatShowing(panels, {}, { id: 'q' })
    chat.shows(rooms, { id: 'q' })
    await chat.types('cedar', 'select Cedar room')
    expect(chat.endings).toEqual(['picked'])
  })

  test.each([
    [{}, 'has no options'],
    [{ options: [] }, 'has no options'],
    [{ options: Array.from({ length: 1001 }, (_, id) => ({ id: `${id}`, label: 'x' })) }, '1001 options'],
    [{ options: optionsOf('A', 'A') }, 'id "A" is repeated'],
    [{ options: [{ id: 'a', label: ' ' }] }, '"a" has a blank label'],
    [{ options: [{ id: 'a' }] }, '"a" has a blank label'],
    [{ options: [null] }, 'option 1 has no string id'],
    [{ options: [{ id: 'a', label: 'A', aliases: 'b' }] }, 'alias that is not text'],
    [{ options: optionsOf('A'), multiple: true, min: 2 }, 'min is more than'],
  ])('bad list %#: %j', (question, cause) => {
    const chat = chatShowing(panels)
    const before = chat.state
    expect(() => chat.state.ask(question)).toThrow(cause)
    expect(chat.state).toBe(before)
  })

  test('a list is prepared once, not for each reply', async () => {
    const aliases = vi.fn(() => ['dee'])
    const chat = startChat()
    chat.state.ask({
      options: [Object.defineProperty({ id: 'd', label: D }, 'aliases', { get: aliases }), { id: 'e', label: E }],
    })
    await chat.types('hmm', 'hesitate')
    const reads = aliases.mock.calls.length
    await chat.types('not panel d', 'confirm e')
    await chat.types('no, dee', 'select d')
    expect(aliases).toHaveBeenCalledTimes(reads)
  })

  test('dismiss is silent and zeroes the counters', async () => {
    const chat = chatShowing(panels)
    await chat.types('blue', 'unclear')
    chat.state.dismiss()
    expect(chat.state).toMatchObject({ status: 'idle', question: null, prompt: null, attemptCount: 0 })
    expect(chat.endings).toEqual(['dismissed'])
  })

  test.each([null, undefined])('a reply of %s is blank', async (text) => {
    await chatShowing(panels).types(text, 'pass', { forward: '', status: 'asking' })
  })
})

describe('clicks', () => {
  test('equal labels are told apart by id', () => {
    const chat = chatShowing([
      { id: 'a', label: 'Weekly notes' },
      { id: 'b', label: 'Weekly notes' },
    ])
    expect(chat.state.select('b')).toMatchObject({
      kind: 'select',
      optionId: 'b',
      source: 'click',
      text: 'Weekly notes',
    })
  })

  test('a double click picks once', () => {
    const chat = chatShowing(rooms)
    const { select, question } = chat.state
    select('Maple room', question.id)
    expect(select('Maple room', question.id).kind).toBe('superseded')
    expect(chat.picks).toEqual(['Maple room'])
    expect(chat.onOutcome).toHaveBeenCalledOnce()
  })

  test('a click on an old list, a disabled option or an unknown one does nothing', async () => {
    const chat = startChat()
    const old = chat.shows(rooms)
    await chat.types('never mind', 'exit')
    chat.shows([...rooms, { label: 'Oak room', disabled: true }])
    const before = chat.state
    const kinds = [['Cedar room', old.id], ['Oak room'], ['Elm room']].map((click) => chat.state.select(...click).kind)
    expect(kinds).toEqual(['superseded', 'superseded', 'superseded'])
    expect(chat.state).toBe(before)
  })

  test('several are ticked and then submitted', () => {
    const chat = chatShowing(rooms, {}, { multiple: true, min: 2 })
    for (const id of ['Birch room', 'Cedar room', 'Cedar room']) chat.state.toggle(id)
    expect(chat.state.press('done')).toMatchObject({ kind: 'unclear', message: expect.stringContaining('at least 2') })
    expect(chat.state).toMatchObject({ selectedIds: ['Birch room'], attemptCount: 0 })
    chat.state.toggle('Maple room')
    expect(chat.state.press('done')).toMatchObject({ kind: 'select-many', optionIds: ['Maple room', 'Birch room'] })
    expect(chat.onSelectMany.mock.calls[0][0]).toEqual(optionsOf('Maple room', 'Birch room'))
    expect(chat.onSelect).not.toHaveBeenCalled()
  })

  test('typing "done" submits what is ticked', async () => {
    const chat = chatShowing(rooms, {}, { multiple: true })
    chat.state.toggle('Cedar room')
    await chat.types('Done', 'select-many Cedar room')
  })
})

describe('callbacks', () => {
  test('the request and the value reach onSelect unchanged', async () => {
    const value = { floor: 3 }
    const chat = chatShowing([{ label: 'Maple room', value }, 'Cedar room'], {}, { request: 'book a room for 10' })
    await chat.types('hmm', 'hesitate')
    await chat.types('maple', 'select Maple room')
    const [option, details] = chat.onSelect.mock.calls[0]
    expect(option.value).toBe(value)
    expect(details).toMatchObject({
      question: { request: 'book a room for 10' },
      text: 'maple',
      source: 'typed',
      soft: true,
    })
  })

  test('they run in order, after the state has changed and before the reply resolves', async () => {
    const log = []
    const note = (name) => () => log.push(`${name} ${store.getState().status}`)
    const store = createClarificationStore({
      onOutcome: note('outcome'),
      onSettle: note('settle'),
      onSelect: note('select'),
    })
    store.getState().ask({ options: optionsOf(...panels) })
    await store.getState().reply('second')
    expect(log).toEqual(['outcome selected', 'settle selected', 'select selected'])
  })

  test('one may ask the next question', async () => {
    const chat = chatShowing(panels, { onSelect: () => chat.shows(rooms) })
    await chat.types('second', `select ${E}`, { status: 'asking' })
    expect(chat.endings).toEqual(['picked'])
  })

  test('an error in one reaches the host, and the others still run', async () => {
    const chat = chatShowing(panels, { onSettle: vi.fn().mockImplementationOnce(() => JSON.parse('{')) })
    await expect(chat.state.reply('first')).rejects.toThrow(SyntaxError)
    expect(chat.picks).toEqual([D])
    await chat.types('the other one', `select ${E}`)
  })

  test('a connected config wins until it is disconnected', () => {
    const chat = chatShowing(panels)
    const onSelect = vi.fn()
    const disconnect = chat.store.connect(() => ({ onSelect }))
    chat.state.select(D)
    disconnect()
    chat.state.select(E)
    expect([onSelect.mock.calls.length, chat.picks]).toEqual([1, [E]])
  })
})

describe('telemetry', () => {
  test.each([
    ['second', ['mapped']],
    ['links panel', ['ambiguous']],
    ['manage links', ['ambiguous', 'attempts']],
    ['show me my profile', ['reroute']],
    ['never mind', ['exit']],
    ['blue', ['attempts']],
    ['cancel', []],
    ['hmm', []],
    ['none of these', []],
  ])('%s', async (text, names) => {
    const chat = chatShowing(panels)
    await chat.state.reply(text)
    expect(chat.events.map(({ name }) => name)).toEqual(names.map((name) => `clarification_offmenu_${name}`))
  })

  test('a click maps no text', () => {
    const chat = chatShowing(panels)
    chat.state.select(D)
    expect(chat.events).toEqual([])
  })

  test("the person's text is there only if the host opts in", async () => {
    const [quiet, open] = [{}, { eventText: true }].map((config) => chatShowing(panels, config, { type: 'panel' }))
    const event = {
      name: 'clarification_offmenu_mapped',
      type: 'panel',
      attemptCount: 1,
      hesitationCount: 0,
      rule: 'badge',
    }
    for (const chat of [quiet, open]) for (const text of ['blue', 'e']) await chat.state.reply(text)
    expect(quiet.events[1]).toEqual(event)
    expect(open.events[1]).toEqual({ ...event, text: 'e', lastUserIntentGuess: E })
  })

  test.each([() => JSON.parse('{'), () => Promise.reject(new Error('offline'))])(
    'a failing listener breaks nothing',
    async (onEvent) => {
      await chatShowing(panels, { onEvent }).types('second', `select ${E}`)
    },
  )
})
