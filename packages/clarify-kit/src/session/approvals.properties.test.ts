import fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { closePage, startAgent } from '../bridge/testing/agent'
import { createClarificationStore } from './eager'
import { restoreSession, saveSession } from './snapshot'

const MINUTE = 60_000
const RUNS = { seed: 22, numRuns: 350 }

const YESES = ['yes', 'go ahead', 'allow', '1', 'always', 'sorry, I meant yes']
const OTHERS = [
  ...['no', 'no, use pnpm instead', 'yes, but only on staging', 'what does it do?', 'hmm', 'never mind', 'qwrtp'],
  ...['book me a flight to Oslo', 'sorry, I meant no', 'back to the options', 'cedar', 'the other one'],
]
const rooms = ['Cedar', 'Maple'].map((id) => ({ id, label: id }))

const place = fc.nat(5)
const step = (type, fields = {}, weight = 1) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
})
const steps = fc.array(
  fc.oneof(
    step(
      'ask',
      {
        kinds: fc.array(fc.constantFrom('approval', 'approval', 'brief', 'list', 'form'), {
          minLength: 1,
          maxLength: 3,
        }),
      },
      3,
    ),
    step('type', { text: fc.constantFrom(...YESES) }, 4),
    step('type', { text: fc.constantFrom(...OTHERS) }, 4),
    step('click', { place, optionId: fc.constantFrom('allow', 'allow-always', 'deny') }, 3),
    step('wait', { ms: fc.constantFrom(MINUTE, 40 * MINUTE) }),
    step('reload', { ms: fc.constantFrom(0, 40 * MINUTE, 50_000 * MINUTE) }),
    step('fail', { place }),
  ),
  { minLength: 4, maxLength: 25 },
)

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const requestFor = (kind, id) => ({
  details: id,
  always: true,
  expiresAt: Date.now() + (kind === 'brief' ? 0.5 : 60) * MINUTE,
})

/** The request that a step could allow, judged only by the step and by what was on screen before it. */
function aimOf({ type, text, optionId }, clickedId, liveId) {
  if (type === 'click') return optionId === 'deny' ? undefined : clickedId
  return YESES.includes(text) ? liveId : undefined
}

test('in a session, each request gets one decision, and only a pick on it, while it is shown, allows', async () => {
  let allowedInAll = 0
  const conversation = async (steps) => {
    const [requests, decisions] = [new Map(), []]
    let aim
    const onApproval = ({ allowed }, { id, expiresAt }) =>
      decisions.push({ id, allowed, aim, isLate: Date.now() >= expiresAt })
    let store = createClarificationStore({ onApproval, onForward() {} })

    for (const [at, step] of steps.entries()) {
      const session = store.getState()
      const clickedId = [...requests.keys()].at(-1 - (step.place % 3))
      const liveId = session.status === 'selected' ? undefined : session.question?.id
      aim = aimOf(step, clickedId === liveId ? liveId : undefined, liveId)
      step.kinds?.forEach((kind, place) => {
        const id = `${at}.${place}`
        if (kind === 'list') return session.ask({ id, options: rooms })
        if (kind === 'form') return session.askAll([{ options: rooms }, { options: rooms }])
        requests.set(id, new AbortController())
        void session.askApproval({ id, ...requestFor(kind, id), signal: requests.get(id).signal })
      })
      if (step.type === 'type') await session.reply(step.text)
      if (step.type === 'click' && clickedId) session.select(step.optionId, clickedId)
      if (step.type === 'fail') requests.get(clickedId)?.abort()
      if (step.type === 'wait') vi.advanceTimersByTime(step.ms)
      if (step.type === 'reload') {
        const json = JSON.stringify(saveSession(store))
        closePage(step.ms)
        for (const id of requests.keys()) requests.set(id, new AbortController())
        store = createClarificationStore({ onApproval, onForward() {} })
        restoreSession(store, json)
      }
    }
    aim = undefined
    vi.advanceTimersByTime(61 * MINUTE)

    expect(decisions.map(({ id }) => id).sort()).toEqual([...requests.keys()].sort())
    const allowed = decisions.filter(({ allowed }) => allowed)
    expect(allowed.filter(({ id, aim, isLate }) => aim !== id || isLate)).toEqual([])
    allowedInAll += allowed.length
  }
  await fc.assert(fc.asyncProperty(steps, conversation), RUNS)
  expect(allowedInAll).toBeGreaterThan(50)
}, 60_000)

test('through a bridge that may be offline, each gets one result, and a tool runs only after such a pick', async () => {
  let allowedInAll = 0
  const conversation = async (steps) => {
    vi.clearAllTimers()
    const agent = startAgent([])
    const aimedAt = new Set()
    const approvals = () => agent.side.calls.filter(({ approval }) => approval)

    for (const [at, step] of steps.entries()) {
      const { question, status } = agent.bridge.store.getState()
      const shown = approvals().filter(
        ({ id, result, approval }) => !result && agent.listOf(id) && Date.now() < approval.expiresAt,
      )
      const clicked = approvals().at(-1 - (step.place % 3))
      const live = status === 'selected' ? undefined : shown.find(({ id }) => agent.listOf(id).id === question?.id)
      aimedAt.add(aimOf(step, shown.includes(clicked) ? clicked.id : undefined, live?.id))
      // A correction, or an option's name, may be for a decision that is still on screen and has not left.
      if (/meant yes|other one/.test(step.text) || (/allow|always/.test(step.text) && !live))
        shown.forEach(({ id }) => aimedAt.add(id))

      if (step.type === 'ask' && agent.side.calls.every(({ result }) => result)) {
        const calls = step.kinds.map((kind, place) => {
          const id = `${at}.${place}`
          if (kind === 'list') return { id, questions: [{ options: rooms }] }
          return kind === 'form'
            ? { id, questions: [{ options: rooms }, { options: rooms }] }
            : { id, approval: requestFor(kind, id) }
        })
        await agent.update({ calls: [...agent.side.calls, ...calls] })
      }
      if (step.type === 'type') await agent.types(step.text)
      if (step.type === 'click' && clicked) agent.bridge.select(step.optionId, `${clicked.id}#0`)
      if (step.type === 'fail') agent.isOffline = !agent.isOffline
      if (step.type === 'wait') await vi.advanceTimersByTimeAsync(step.ms)
      if (step.type === 'reload') await agent.reload(step.ms)
      await agent.settle()
    }
    agent.isOffline = false
    for (let left = 4; left--;) await agent.types('book me a flight to Oslo')

    const results = agent.deliveries.flatMap(({ results }) => Object.entries(results))
    expect(results.map(([id]) => id).sort()).toEqual(agent.side.calls.map(({ id }) => id).sort())
    const ran = results.flatMap(([id, { status }]) => (status === 'allowed' ? id : []))
    expect(ran.filter((id) => !aimedAt.has(id))).toEqual([])
    expect(agent.deliveries.filter(({ results, text }) => text && approvals().some(({ id }) => results[id]))).toEqual(
      [],
    )
    allowedInAll += ran.length
  }
  await fc.assert(fc.asyncProperty(steps, conversation), RUNS)
  expect(allowedInAll).toBeGreaterThan(50)
}, 60_000)
