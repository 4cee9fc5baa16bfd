import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { startAgent } from './testing/agent'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const option = (label) => ({ id: label.toLowerCase(), label })
const list = (question, labels, more) => ({ question, options: labels.map(option), ...more })
const rooms = list('Which room?', ['Maple', 'Cedar'], { id: 'room' })
const times = list('What time?', ['Morning', 'Evening'])
const seats = { question: 'How many seats?', options: [], input: { kind: 'number', min: 1, max: 20 } }
const form = (first, ...moreQuestions) => ({ ...first, moreQuestions })

const chose = ({ question }, label, more) => ({ question, options: label ? [option(label)] : [], ...more })
const unanswered = (question) => chose(question, null, { unanswered: true })
const answered = (...answers) => ({ status: 'answered', answers })
const sessionOf = (agent) => agent.bridge.store.getState()
const ASIDE = 'show me my unpaid invoices'

async function start(input, overrides, config) {
  const agent = startAgent([{ id: 'a', input }], overrides, config)
  await agent.settle()
  return agent
}

const askNext = (agent, input) => agent.update({ calls: [...agent.side.calls, { id: 'b', input }] })

test('a form has defaults, branches, skips and fields, and leaves only once it is sent', async () => {
  const layout = list('Which layout?', ['Rows', 'Circle'], { when: { questionId: 'room', optionIds: ['maple'] } })
  const agent = await start(form({ ...rooms, defaultIds: ['cedar'] }, layout, { ...times, skippable: true }, seats))
  await agent.types('the default', 'skip this one', '50', '12')
  await agent.reload()
  expect(sessionOf(agent).status).toBe('reviewing')
  expect(agent.bridge.getView().linesAt('a').at(-1).question).toMatchObject({ review: true })
  expect(agent.deliveries).toEqual([])
  await agent.types('send')
  await agent.reload()
  const rest = [unanswered(layout), chose(times, null, { skipped: true }), chose(seats, null, { other: '12' })]
  expect(agent.deliveries).toEqual([{ results: { a: answered(chose(rooms, 'Cedar'), ...rest) } }])
  expect(sessionOf(agent).status).toBe('idle')
})

test('with review: false, the last answer sends it', async () => {
  const agent = await start(form(rooms, times), {}, { review: false })
  await agent.types('cedar', 'evening')
  expect(agent.deliveries).toEqual([{ results: { a: answered(chose(rooms, 'Cedar'), chose(times, 'Evening')) } }])
})

test.each([
  [seats, '12', { other: '12' }],
  [{ ...rooms, skippable: true }, 'skip this one', { skipped: true }],
])('a lone field or skip has no review, and the next call is still asked', async (input, reply, answer) => {
  const agent = await start(input)
  await askNext(agent, times)
  await agent.types(reply, 'evening')
  const b = { status: 'picked', options: [option('Evening')] }
  expect(agent.deliveries).toEqual([{ results: { a: answered(chose(input, null, answer)), b } }])
})

test('a delivery that fails comes back to the review', async () => {
  const agent = await start(form(rooms, times))
  agent.isOffline = true
  await agent.types('cedar but keep it short', 'evening', 'send')
  expect(sessionOf(agent).status).toBe('reviewing')
  agent.isOffline = false
  await agent.types('send')
  const room = chose(rooms, 'Cedar', { note: 'keep it short' })
  expect(agent.deliveries).toEqual([{ results: { a: answered(room, chose(times, 'Evening')) } }])
})

test.each([true, false])(
  'a value that is changed after a failed delivery is not sent, with review: %s',
  async (review) => {
    const agent = await start(form(rooms, seats), {}, { review })
    agent.isOffline = true
    await agent.types('cedar', '12', ...(review ? ['send'] : []))
    agent.isOffline = false
    await agent.types('2. 8', 'send')
    const a = answered(chose(rooms, 'Cedar'), chose(seats, null, { other: '8' }))
    expect(agent.deliveries).toEqual([{ results: { a } }])
  },
)

test('no scrap of a note follows the result that has it', async () => {
  const agent = await start(form(seats, rooms, times), { takesCorrections: false })
  await agent.types('12', 'cedar but keep it under 120 minutes', ASIDE)
  expect(agent.deliveries).toMatchObject([{ results: { a: { answers: { length: 3 } } }, text: ASIDE }])
})

describe.each([true, false])('a side question, with takesCorrections: %s', (takesCorrections) => {
  const room = chose(rooms, 'Cedar', { note: 'keep it short' })

  test('tells the answers so far, and a form that is asked again goes on from them', async () => {
    const agent = await start(form(rooms, times), { takesCorrections })
    await agent.types('cedar but keep it short', ASIDE)
    await askNext(agent, form(rooms, times))
    await agent.types('evening', 'send')
    const status = takesCorrections ? 'undecided' : 'skipped'
    expect(agent.deliveries).toEqual([
      { results: { a: { status, answers: [room, unanswered(times)] } }, text: ASIDE },
      { results: { b: answered(room, chose(times, 'Evening')) } },
    ])
    expect(sessionOf(agent).status).toBe('idle')
  })

  test('carries no answer to a question that has changed', async () => {
    const agent = await start(form(rooms, times), { takesCorrections })
    await agent.types('cedar', ASIDE)
    await askNext(agent, form({ ...rooms, question: 'Which room should I give up?' }, times))
    expect(sessionOf(agent)).toMatchObject({ answers: [], question: { text: 'Which room should I give up?' } })
  })
})

describe('a form that stays open after its result', () => {
  async function interrupted() {
    const agent = await start(form(rooms, times))
    await agent.types('cedar', ASIDE)
    return agent
  }
  const texts = (agent) => agent.deliveries.slice(1).flatMap(({ text }) => text ?? [])
  const ANSWERS = 'Which room? Cedar\nWhat time? Evening'

  test('tells its newer answers with the next side question', async () => {
    const agent = await interrupted()
    await agent.types('evening', ASIDE, 'send')
    expect(texts(agent)).toEqual([`${ASIDE}\n\nAnswers so far:\n${ANSWERS}`, ANSWERS])
  })

  test('outlives a reload while the agent answers', async () => {
    const agent = await start(form(rooms, times))
    await agent.types('cedar')
    const { deliver } = agent.side
    await agent.update({ deliver: (delivery) => ((agent.side.busy = true), deliver(delivery)) })
    await agent.types(ASIDE)
    Object.assign(agent.side, { busy: false, deliver })
    await agent.reload()
    await agent.types('evening', 'send')
    expect(texts(agent)).toEqual([ANSWERS])
  })

  test.each([false, true])('comes back after another call, with a reload: %s', async (reloads) => {
    const agent = await interrupted()
    await askNext(agent, list('Which invoice?', ['March', 'April']))
    if (reloads) await agent.reload()
    await agent.types('april', 'evening', 'send')
    expect(agent.deliveries[1]).toEqual({ results: { b: { status: 'picked', options: [option('April')] } } })
    expect(texts(agent)).toEqual([ANSWERS])
  })

  test('says that it was left, so that the yes is not taken for a go-ahead', async () => {
    const agent = await interrupted()
    await agent.types('never mind', 'yes')
    await agent.reload()
    expect(texts(agent)).toEqual(['yes (Questions cancelled)'])
    expect(sessionOf(agent).status).toBe('idle')
  })

  test('loses no answer to a delivery that fails', async () => {
    const agent = await interrupted()
    agent.isOffline = true
    await agent.types('evening', 'send')
    agent.isOffline = false
    await agent.types('are you there?')
    expect(texts(agent).join()).toContain(ANSWERS)
  })
})

test('changing an answer that has a note leaves the form open', async () => {
  const agent = await start(form(rooms, times))
  await agent.types('cedar, but with a projector', 'evening', 'maple')
  expect([agent.deliveries, sessionOf(agent).status]).toEqual([[], 'reviewing'])
})

test.each([true, false])('a form that is asked again after a reload has its answers (%s)', async (takesCorrections) => {
  const agent = await start(form(rooms, times), { takesCorrections })
  await agent.types('cedar, but with a projector', ASIDE)
  await agent.reload()
  await askNext(agent, form(rooms, times))
  await agent.settle()
  expect(agent.deliveries).toHaveLength(1)
  expect(sessionOf(agent).answers).toMatchObject([{ sublabel: 'Cedar', description: 'with a projector' }])
})
