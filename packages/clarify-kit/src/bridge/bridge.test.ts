import { describe, expect, test, vi } from 'vitest'
import { createBridge } from '.'

const list = (question, labels, more) => ({
  question,
  options: labels.map((label) => ({ id: label.toLowerCase(), label })),
  ...more,
})
const rooms = { id: 'rooms', input: list('Which room?', ['Maple', 'Cedar', 'Birch']) }
const times = { id: 'times', input: list('What time?', ['Morning', 'Noon', 'Evening']) }
const picked = (label) => ({ status: 'picked', options: [{ id: label.toLowerCase(), label }] })

const settle = () => new Promise((resolve) => setImmediate(resolve))

/** An agent that lists only the calls that wait, as one with interrupts does. */
function start(calls, { config, ...fields } = {}) {
  const bridge = createBridge()
  const deliver = vi.fn()
  const show = (calls, more) => bridge.update({ calls, deliver, ...fields, ...more }, config)
  show(calls)
  const listOf = (call) => bridge.getView().questionsOf(call.id)[0].id
  return {
    bridge,
    deliver,
    show,
    deliveries: () => deliver.mock.calls.map(([delivery]) => delivery),
    live: () => bridge.store.getState().question?.text,
    ticked: (call) => bridge.getView().settled.find(({ id }) => id === listOf(call))?.selectedIds ?? [],
    lines: (place) =>
      bridge
        .getView()
        .linesAt(place)
        .map(({ from, text }) => (from === 'person' ? text : from)),
    async type(...texts) {
      for (const text of texts) await bridge.send(text).then(settle)
    },
    click: (call, optionId) => settle(bridge.select(optionId, listOf(call))),
  }
}

describe('a call is resumed exactly once', () => {
  test('however long the host goes on listing it', async () => {
    const agent = start([rooms])
    await agent.type('hmm', 'second')
    agent.show([{ ...rooms }])
    agent.show([], { busy: true })
    agent.show([structuredClone(rooms)])
    await agent.click(rooms, 'maple')
    expect(agent.deliveries()).toEqual([{ results: { rooms: picked('Cedar') } }])
    expect(agent.lines('rooms')).toEqual(['kit', 'hmm', 'kit', 'second'])
  })

  test('but its id with another input is a new call', async () => {
    const agent = start([rooms])
    await agent.type('second')
    agent.show([{ ...times, id: 'rooms' }])
    await agent.type('first')
    expect(agent.deliveries()).toEqual([
      { results: { rooms: picked('Cedar') } },
      { results: { rooms: picked('Morning') } },
    ])
  })

  test('also while the delivery that led to it is still out', async () => {
    const agent = start([])
    agent.deliver.mockReturnValueOnce(new Promise(() => {}))
    await agent.type('book')
    agent.show([rooms])
    await agent.type('first')
    expect(agent.deliveries()).toEqual([{ results: {}, text: 'book' }, { results: { rooms: picked('Maple') } }])
  })

  test('and not at all once the host has dropped it', async () => {
    const agent = start([rooms])
    agent.show([])
    await agent.type('second')
    expect(agent.deliveries()).toEqual([{ results: {}, text: 'second' }])
  })
})

describe('by default a result is final', () => {
  test.each([['I meant Cedar'], ['not that'], ['no', 'I meant Cedar']])('%j moves no tick', async (...texts) => {
    const agent = start([rooms])
    await agent.type('first', ...texts)
    expect(agent.deliveries().slice(1)).toEqual(texts.map((text) => ({ results: {}, text })))
    expect(agent.ticked(rooms)).toEqual(['maple'])
  })

  test.each(['how do they differ?', 'show me my unpaid invoices'])('%j ends the list for good', async (text) => {
    const agent = start([rooms])
    await agent.type(text, 'back to the options')
    expect(agent.deliveries()).toEqual([
      { results: { rooms: { status: 'skipped' } }, text },
      { results: {}, text: 'back to the options' },
    ])
    expect(agent.live()).toBeUndefined()
  })

  test('a reply that picks and asks goes whole, and is not also a line', async () => {
    const agent = start([rooms])
    const text = 'The second one. Does it have a projector?'
    await agent.type(text)
    expect(agent.deliveries()).toEqual([{ results: { rooms: picked('Cedar') }, text }])
    expect(agent.lines('rooms')).not.toContain(text)
  })
})

describe('a delivery that fails', () => {
  test.each([true, false])('leaves nothing ticked, and asks again (listed meanwhile: %s)', async (isListed) => {
    const agent = start([rooms])
    const error = new Error('offline')
    agent.deliver.mockImplementationOnce(async () => {
      if (!isListed) agent.show([], { busy: true })
      throw error
    })
    await agent.type('second')
    agent.show([rooms])
    expect(agent.bridge.getView().error).toBe(error)
    expect(agent.ticked(rooms)).toEqual([])
    expect(agent.deliver).toHaveBeenCalledOnce()

    await agent.click(rooms, 'birch')
    expect(agent.deliveries()[1]).toEqual({ results: { rooms: picked('Birch') } })
    expect(agent.bridge.getView().error).toBeUndefined()
  })

  test('has its request sent with the next pick', async () => {
    const agent = start([rooms])
    agent.deliver.mockRejectedValueOnce(new Error('offline'))
    await agent.type('cedar. Email Dana')
    await agent.click(rooms, 'cedar')
    expect(agent.deliveries()[1]).toEqual({ results: { rooms: picked('Cedar') }, text: 'Email Dana' })
  })

  test.each([
    ['cedar', { results: { rooms: picked('Cedar') }, text: 'the rooftop terrace' }],
    ['the rooftop terrace', { results: { rooms: { status: 'other', other: 'the rooftop terrace' } } }],
  ])('has the words in its result sent once, after %j', async (text, delivery) => {
    const agent = start([{ ...rooms, input: { ...rooms.input, allowOther: true } }])
    agent.deliver.mockRejectedValueOnce(new Error('offline'))
    await agent.type('the rooftop terrace', text)
    expect(agent.deliveries()[1]).toEqual(delivery)
  })

  test('keeps its text on screen', async () => {
    const agent = start([], { messageIds: ['hello'] })
    agent.deliver.mockRejectedValueOnce(new Error('offline'))
    await agent.type('book a room')
    expect(agent.lines('hello')).toEqual(['book a room'])
  })

  test('takes back the correction that it held', async () => {
    const agent = start([rooms], { takesCorrections: true })
    await agent.type('first')
    agent.deliver.mockRejectedValueOnce(new Error('offline'))
    await agent.click(rooms, 'cedar')
    expect(agent.ticked(rooms)).toEqual(['maple'])
    expect(agent.live()).toBeUndefined()
  })
})

describe('parallel calls', () => {
  test.each([
    [[], 'Maple'],
    [['actually Cedar'], 'Cedar'],
    [['Cedar'], 'Cedar'],
    [['sorry, I meant the third one'], 'Birch'],
    [['hmm', 'I meant Birch', 'no, Cedar'], 'Cedar'],
    [['not Cedar'], 'Maple'],
  ])('leave together, and the first can change until then: %j', async (texts, room) => {
    const agent = start([rooms, times])
    await agent.type('first', ...texts)
    expect(agent.live()).toBe('What time?')
    expect(agent.ticked(rooms)).toEqual([room.toLowerCase()])
    await agent.type('Evening')
    expect(agent.deliveries()).toEqual([{ results: { rooms: picked(room), times: picked('Evening') } }])
  })

  test('a correction goes to the first, though the second has the same options', async () => {
    const [first, second] = ['a', 'b'].map((id) => ({ id, input: list(`Run ${id}?`, ['Allow', 'Deny']) }))
    const agent = start([first, second])
    await agent.type('deny', 'sorry, I meant allow')
    expect([agent.ticked(first), agent.live(), agent.deliveries()]).toEqual([['allow'], 'Run b?', []])
  })

  test('a click on the first replaces its pick, and settles neither list again', async () => {
    const config = { onSelect: vi.fn(), onSettle: vi.fn() }
    const agent = start([rooms, times], { config })
    await agent.click(rooms, 'maple')
    await agent.click(rooms, 'birch')
    expect(config.onSelect.mock.lastCall).toMatchObject([{ id: 'birch' }, { replaces: { id: 'maple' } }])
    await agent.type('second')
    expect(agent.deliveries()).toEqual([{ results: { rooms: picked('Birch'), times: picked('Noon') } }])
    expect(config.onSettle).toHaveBeenCalledTimes(2)
    expect(agent.bridge.store.getState().correctableIds).toEqual([])
  })
})

describe('while a response is on its way', () => {
  test.each([
    [['cedar', 'birch'], ['Birch']],
    [['cedar', 'maple'], []],
  ])('of the clicks %j only the last counts', async (clicks, texts) => {
    const agent = start([rooms], { takesCorrections: true })
    const answered = { ...rooms, result: picked('Maple') }
    await agent.click(rooms, 'maple')
    agent.show([answered], { busy: true })
    for (const id of clicks) await agent.click(rooms, id)
    agent.show([answered])
    expect(agent.deliveries().flatMap(({ text }) => text ?? [])).toEqual(texts)
    expect(agent.ticked(rooms)).toEqual(clicks.slice(-1))
  })

  test('a return to the first pick is sent, if the agent has heard another since', async () => {
    const agent = start([rooms], { takesCorrections: true })
    const answered = { ...rooms, result: picked('Maple') }
    await agent.click(rooms, 'maple')
    agent.show([answered])
    await agent.click(rooms, 'cedar')
    agent.show([answered], { busy: true })
    for (const id of ['birch', 'maple']) await agent.click(rooms, id)
    agent.show([answered])
    expect(agent.deliveries().flatMap(({ text }) => text ?? [])).toEqual(['Cedar', 'Maple'])
  })

  test.each([[["don't delete it", 'delete it']], [['delete it', 'delete it']]])(
    '%j each reach the agent once',
    async (texts) => {
      const agent = start([])
      agent.show([], { busy: true })
      for (const text of texts) await agent.type(text)
      agent.show([])
      await settle()
      expect(agent.deliveries()).toEqual([{ results: {}, text: texts.join('\n\n') }])
      expect(agent.bridge.getView().pendingLines).toEqual([])
    },
  )

  test.each([
    ['the second one', rooms, 'Cedar'],
    ['Approve', { id: 'rooms', input: list('Drop the production database?', ['Approve', 'Reject']) }, 'Approve'],
  ])('%j only suggests an option of the list that comes', async (text, call, label) => {
    const agent = start([], { busy: true })
    await agent.type(text)
    await settle(agent.show([call], { busy: false }))
    expect(agent.deliveries()).toEqual([])
    await agent.type('yes')
    expect(agent.deliveries()).toEqual([{ results: { rooms: picked(label) } }])
  })

  const yesOrNo = { id: 'rooms', input: list('Delete it?', ['Yes', 'No']) }
  test.each([
    ['2', rooms, { results: { rooms: { status: 'undecided' } }, text: '2' }],
    ['for Friday', rooms, { results: { rooms: { status: 'undecided' } }, text: 'for Friday' }],
    ['yes', yesOrNo, { results: { rooms: { status: 'undecided' } }, text: 'yes' }],
    ['no', yesOrNo, { results: { rooms: { status: 'undecided' } }, text: 'no' }],
  ])('%j waits on screen for the list that comes', async (text, call, delivery) => {
    const agent = start([], { takesCorrections: true })
    agent.show([], { busy: true })
    await agent.type(text)
    expect(agent.bridge.getView().pendingLines).toMatchObject([{ from: 'person', text }])
    agent.show([call])
    await settle()
    expect(agent.deliveries()).toEqual([delivery])
    expect(agent.live()).toBe(call.input.question)
    expect(agent.lines('rooms').filter((line) => line === text)).toHaveLength(delivery.text ? 0 : 1)
  })
})

describe('what is saved with a call', () => {
  async function reloadAfter(calls, texts, spoil = (saved) => saved) {
    const disk = {}
    await start(calls, { save: (id, saved) => (disk[id] = JSON.stringify(saved)) }).type(...texts)
    return start(calls.map((call) => ({ ...call, saved: spoil(JSON.parse(disk[call.id] ?? 'null')) })))
  }

  test('holds its lines and an offer that awaits a yes', async () => {
    const agent = await reloadAfter([rooms], ['hmm', 'my parents prefer cedar'])
    expect(agent.lines('rooms')).toEqual(['kit', 'hmm', 'kit', 'my parents prefer cedar', 'kit'])
    await agent.type('yes')
    expect(agent.deliveries()[0].results).toEqual({ rooms: picked('Cedar') })
  })

  test.each([
    () => 'text',
    () => ({ lines: [null, { text: 5 }], result: 5 }),
    (saved) => ({ ...saved, session: '{' }),
    (saved) => ({ ...saved, session: saved.session.replace('"question":0', '"question":9') }),
    (saved) => ({ ...saved, session: saved.session.replace('"selectedIds":[]', '"selectedIds":["oak"]') }),
    (saved) => ({ ...saved, session: saved.session.replace('"rejectedIds":[]', '"rejectedIds":7') }),
  ])('may be broken, and the call is then asked from the start (%#)', async (spoil) => {
    const agent = await reloadAfter([rooms], ['hmm'], spoil)
    await agent.type('first')
    expect(agent.deliveries()).toEqual([{ results: { rooms: picked('Maple') } }])
  })
})

test('a call can hold the kit’s own questions, and the request behind it', async () => {
  const options = [...rooms.input.options, { id: 'oak', label: 'Oak', aliases: ['the big hall'] }]
  const agent = start([{ id: 'own', questions: [{ options }], request: 'book a room' }])
  expect(agent.bridge.store.getState().question.request).toBe('book a room')
  await agent.type('the big hall')
  expect(agent.deliveries()).toEqual([{ results: { own: picked('Oak') } }])
})

test('an agent that keeps sending bad lists is told why, twice', async () => {
  const agent = start([])
  for (const id of ['a', 'b', 'c']) await settle(agent.show([{ id, input: 'Which room?' }]))
  const invalid = { status: 'invalid', reason: expect.stringContaining('no options') }
  expect(agent.deliveries()).toEqual([{ results: { a: invalid } }, { results: { b: invalid } }])
})

test('a list that has its result takes no click after a new topic', async () => {
  const agent = start([rooms], { takesCorrections: true })
  await agent.type('show me my unpaid invoices')
  await agent.click(rooms, 'cedar')
  expect(agent.deliver).toHaveBeenCalledOnce()
})

test('a message that went past the bridge, such as a file, leaves the list open', async () => {
  const agent = start([rooms], { takesCorrections: true })
  agent.show([{ ...rooms, result: { error: 'cancelled' }, later: [{ text: 'the floor plan' }] }])
  await agent.click(rooms, 'cedar')
  expect(agent.deliveries()).toMatchObject([{ results: {}, text: 'Cedar' }])
})

test('a model’s confirm: false is dropped', () => {
  const options = [{ id: 'a', label: 'Delete', confirm: false }]
  const agent = start([{ id: 'a', input: { question: 'Sure?', options } }])
  expect(agent.bridge.store.getState().question.options[0].confirm).toBeUndefined()
})

test('closeCalls hands over the results, and delivers nothing', async () => {
  const agent = start([rooms, times])
  await agent.type('first')
  expect(agent.bridge.closeCalls()).toEqual({ rooms: picked('Maple'), times: { status: 'skipped' } })
  await settle()
  expect(agent.deliver).not.toHaveBeenCalled()
  expect(agent.live()).toBeUndefined()
})

test('text that is sent while the bridge is paused waits for the next update', async () => {
  const agent = start([])
  agent.bridge.pause()
  await agent.type('hello')
  expect(agent.deliver).not.toHaveBeenCalled()
  agent.show([])
  expect(agent.deliveries()).toEqual([{ results: {}, text: 'hello' }])
})

test('a reply shows while the session’s model reads it, and a pause then loses nothing', async () => {
  const resolver = (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject))
  const agent = start([rooms], { config: { resolver } })
  const text = 'how do they differ?'
  const reply = agent.bridge.send(text)
  expect(agent.bridge.getView().pendingLines).toMatchObject([{ from: 'person', text }])
  agent.bridge.pause()
  await reply
  agent.show([rooms])
  expect(agent.deliveries()).toEqual([{ results: { rooms: { status: 'skipped' } }, text }])
  expect(agent.bridge.getView().pendingLines).toEqual([])
})

test('lines that have no call and no message to stand at stay pending', async () => {
  const scopes = { active: () => rooms.input.options }
  const agent = start([], { config: { scopes } })
  await agent.type('open Cedar from active')
  expect(agent.bridge.getView().pendingLines).toMatchObject([
    { from: 'person', text: 'open Cedar from active' },
    { from: 'kit' },
  ])
  expect(agent.deliver).not.toHaveBeenCalled()
})
