// Tries each mutant in turn, and posts what became of it. `run.js` starts this again if a mutant hangs it.
import { mock } from 'node:test'
import { compileFunction } from 'node:vm'
import { parentPort, workerData } from 'node:worker_threads'
import { collect } from './collect.js'

/** A mutant that one test reaches this often is taken to loop for ever. */
const MOST_HITS = 200_000
const NONE = -1

const { code, ids } = workerData
const script = compileFunction(code, ['$mutation', 'require'])

/** What the instrumented code reads and calls. */
const mutation = {
  active: NONE,
  hits: 0,
  reached: undefined,
  hit() {
    if (++this.hits > MOST_HITS) throw new Error('endless loop')
    return true
  },
  reach(...ids) {
    for (const id of ids) this.reached.add(id)
  },
}

// A mutant may break a promise that no test waits for. Only a failed test counts as a kill.
process.on('unhandledRejection', () => {})

const reachedOnLoad = (mutation.reached = new Set())
const tests = collect(script, mutation)
const reachedBy = []
for (const { name, run } of tests) {
  reachedBy.push((mutation.reached = new Set()))
  try {
    await run()
  } catch (error) {
    throw new Error(`"${name}" fails with no mutant: ${error.stack}`, { cause: error })
  }
}
mutation.reached = undefined
parentPort.postMessage({ tests: tests.length })

async function fails(test) {
  mutation.hits = 0
  try {
    await test?.run()
    return false
  } catch {
    mock.timers.reset()
    return true
  }
}

/** Neighbouring mutants tend to fall to the same test, so the last to kill one goes first. */
const order = tests.map((_, index) => index)

async function isKilledBy(suite, isWorthRunning) {
  for (const [place, index] of order.entries()) {
    if (!isWorthRunning(index) || !(await fails(suite[index]))) continue
    order.unshift(...order.splice(place, 1))
    return true
  }
  return false
}

/** A mutant of a constant acts only as its module loads, and may then change any test. */
async function isKilledAfterLoading() {
  let suite
  return (await fails({ run: () => (suite = collect(script, mutation)) })) || isKilledBy(suite, () => true)
}

// Loading the bundle again slows all that runs after it, so the mutants that need that come last.
for (const id of ids.toSorted((a, b) => reachedOnLoad.has(a) - reachedOnLoad.has(b))) {
  // This stands if the mutant never lets the worker say more.
  parentPort.postMessage({ id, status: 'hung' })
  mutation.active = id
  const isKilled = reachedOnLoad.has(id)
    ? await isKilledAfterLoading()
    : await isKilledBy(tests, (index) => reachedBy[index].has(id))
  parentPort.postMessage({ id, status: isKilled ? 'killed' : 'survived' })
}
