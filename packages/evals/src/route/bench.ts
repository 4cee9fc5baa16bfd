// Holds 200 requests at once against a slow provider, then times the route with no provider at all.
import { setTimeout as sleep } from 'node:timers/promises'
import { startScriptedProvider, type Script } from '@clarify-kit/scripted-provider'
import { createClarificationHandler, type Model } from 'clarify-kit/server'
import { check, stopAfter } from './checks'
import { startInstance, type Usage } from './start-instance'
import { chooseRequest, rightAnswer } from './traffic'

const CONCURRENT = 200
const WARM_UP_ROUNDS = 10
const ROUNDS = 20
const OWN_TIME_TARGET_MS = 2
/** Less than one request's body, so a route that kept any of them would miss it. */
const GROWTH_TARGET_BYTES = 250

let serial = 0
const batch = (url: string, optionCount?: number) =>
  Array.from({ length: CONCURRENT }, () => chooseRequest(url, serial++, { optionCount }))

/** Answers nothing until the whole round has arrived, and then out of order. One lost request fails its round. */
function slowScript(): Script {
  let release: () => void
  const allArrived = new Promise<void>((resolve) => (release = resolve))
  let arrived = 0
  return async ({ lastText }) => {
    const delayMs = 200 + ((++arrived * 37) % 200)
    if (arrived === CONCURRENT) release()
    await allArrived
    return { json: rightAnswer(lastText), delayMs }
  }
}

async function underLoad() {
  const provider = await startScriptedProvider()
  const route = await startInstance({ providerUrl: provider.url })
  const tally = { right: 0, lost: 0, crossed: 0 }

  async function send({ request, wantedId }: ReturnType<typeof chooseRequest>) {
    const response = await fetch(request).catch((error) => console.error(`A request failed: ${error.cause ?? error}`))
    if (!response?.ok) return 'lost'
    return (await response.json()).choiceId === wantedId ? 'right' : 'crossed'
  }

  async function run(rounds: number) {
    for (let round = 0; round < rounds; round++) {
      provider.reset(slowScript())
      for (const result of await Promise.all(batch(route.url).map(send))) tally[result]++
    }
    return route.measure()
  }

  const start = await run(WARM_UP_ROUNDS)
  const end = await run(ROUNDS)
  route.stop()
  await provider.close()

  const measured = ROUNDS * CONCURRENT
  const growth = (end.heapBytes - start.heapBytes) / measured
  const megabytes = ({ heapBytes }: Usage) => `${(heapBytes / 2 ** 20).toFixed(1)} MiB`
  check(`answered rightly, ${CONCURRENT} at once`, tally.right)
  check('lost', tally.lost, tally.lost === 0)
  check('crossed', tally.crossed, tally.crossed === 0)
  check(`heap before and after the last ${measured} requests`, `${megabytes(start)}, ${megabytes(end)}`)
  check('heap growth a request', `${growth.toFixed(0)} B`, growth < GROWTH_TARGET_BYTES)
  const cpuMs = (end.cpuMsBefore - start.cpuMsAfter) / measured
  check('CPU a request, with the HTTP server and the provider client', `${cpuMs.toFixed(2)} ms`)
}

/** CPU time, not the clock's, since 200 requests at once spend most of theirs waiting for each other. */
async function ownTimeMs(optionCount: number, rounds: number) {
  const model: Model = async ({ prompt }) => sleep(20, rightAnswer(prompt))
  const handle = createClarificationHandler({
    model,
    enabled: true,
    authorize: () => true,
    maxCallsPerMinute: Infinity,
  })
  const times = []
  for (let round = 0; round < rounds; round++) {
    const requests = batch('http://127.0.0.1/', optionCount)
    const before = process.cpuUsage()
    const responses = await Promise.all(requests.map(({ request }) => handle(request)))
    const { user, system } = process.cpuUsage(before)
    if (!responses.every(({ ok }) => ok)) throw new Error('The route refused a request while it was being timed.')
    times.push((user + system) / 1000 / CONCURRENT)
  }
  return times.sort((a, b) => a - b)[rounds >> 1]!
}

stopAfter(240)
await underLoad()
const usual = await ownTimeMs(5, 21)
check("the route's own time a request, 5 options", `${usual.toFixed(2)} ms`, usual < OWN_TIME_TARGET_MS)
check("the route's own time a request, 1,000 options", `${(await ownTimeMs(1000, 5)).toFixed(2)} ms`)
