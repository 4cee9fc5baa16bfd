import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBridge } from '.'

const list = (question, labels, more) => ({ question, options: labels.map((label) => ({ id: label, label })), ...more })
const rooms = list('Which room?', ['Maple', 'Cedar', 'Birch'])
const times = list('What time?', ['Morning', 'Evening'])
const CALLS = [[rooms], [rooms, times], [{ ...rooms, moreQuestions: [times] }], [{ ...rooms, allowOther: true }]]
const OPENINGS = ['', 'first. ', 'hmm. ', 'yes. ', 'not that. ', 'never mind. ', 'I meant cedar. ', 'none of these. ']

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ typed: fc.constantFrom(...OPENINGS) }) },
  { weight: 2, arbitrary: fc.record({ plain: fc.constantFrom('first', 'not that', 'no') }) },
  { weight: 2, arbitrary: fc.record({ asks: fc.constantFrom(...CALLS) }) },
  { weight: 4, arbitrary: fc.constantFrom('guess', 'click', 'dismiss', 'reload', 'fails', 'busy') },
)

/** An agent that keeps what the bridge gives it, as a chat does, and whose deliveries may fail. */
async function play(steps, takesCorrections) {
  const [calls, heard, requests] = [[], [], []]
  let [bridge, busy, failsNext, waiting] = [createBridge(), false, false, []]
  async function deliver({ results, text, memo }) {
    if (failsNext) throw new Error(`offline ${(failsNext = false)}`)
    heard.push(JSON.stringify([results, text]))
    for (const call of calls) {
      if (results[call.id]) expect(call.result).toBeUndefined()
      call.result ??= results[call.id]
      if (text) call.later = [...call.later, { text, memo }]
    }
  }
  async function settle() {
    for (let round = 0; round < 3; round++) {
      const save = (id, saved) => (calls.find((call) => call.id === id).saved = structuredClone(saved))
      const saveWaiting = (texts) => (waiting = texts)
      bridge.update({ calls: structuredClone(calls), busy, takesCorrections, deliver, save, waiting, saveWaiting })
      await new Promise(setImmediate)
    }
  }
  function request(words) {
    requests.push(`desk${'x'.repeat(requests.length)}z`)
    void bridge.send(words + requests.at(-1))
  }

  await settle()
  for (const step of steps) {
    const { question, dismiss } = bridge.store.getState()
    if (step.typed !== undefined) request(`${step.typed}Email the report to `)
    if (step.plain) void bridge.send(step.plain)
    if (step.asks && calls.every(({ result }) => result))
      calls.push(...step.asks.map((input, place) => ({ id: `${calls.length + place}`, input, later: [] })))
    if (step === 'guess') request('my parents prefer cedar near ')
    if (step === 'click' && question) bridge.select(question.options[0].id)
    if (step === 'dismiss') dismiss()
    if (step === 'fails') failsNext = true
    if (step === 'busy') busy = !busy
    if (step === 'reload') {
      bridge.pause()
      bridge = createBridge()
    }
    await settle()
  }
  ;[busy, failsNext] = [false, false]
  await settle()
  // The person may have left a reply with the kit, in sight and with a pill to send it.
  bridge.store.getState().press('forward')
  bridge.store.getState().dismiss()
  await bridge.send('/end')
  await settle()
  expect(requests.map((word) => heard.join().split(word).length - 1)).toEqual(requests.map(() => 1))
}

test('each request reaches deliver exactly once, through clicks, reloads and failed deliveries', () =>
  fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 14, size: 'max' }), fc.boolean(), play), {
    seed: 20_270_102,
    numRuns: Number(process.env.PROPERTY_RUNS ?? 300),
  }))
