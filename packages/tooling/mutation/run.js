// Mutation testing of the reader: `npm run mutation -- [--survivors] [part of a path…]`.
// Stryker makes the mutants. Its own runner starts Vitest anew for each of thousands, so they are tried in one thread.
import { parseArgs } from 'node:util'
import { Worker } from 'node:worker_threads'
import { bundle, instrument, testFiles } from './bundle.js'

const LEAST_SCORE = 85
const PATIENCE_MS = 15_000

/** Runs one worker until it is done, hangs or runs out of memory, and gives how many tests it had. */
function tryMutants(code, ids, statuses) {
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    workerData: { code, ids },
    resourceLimits: { maxOldGenerationSizeMb: 768 },
    execArgv: ['--no-warnings'],
  })
  return new Promise((resolve, reject) => {
    let tests, watchdog
    worker.on('message', (message) => {
      if (message.status) statuses.set(message.id, message.status)
      else tests = message.tests
      clearTimeout(watchdog)
      watchdog = setTimeout(() => worker.terminate(), PATIENCE_MS)
    })
    worker.on('error', (error) => tests ?? reject(error))
    worker.on('exit', () => {
      clearTimeout(watchdog)
      if (tests) resolve(tests)
      else reject(new Error('The tests did not finish with no mutant.'))
    })
  })
}

const inOneLine = (code) => code.replace(/\s+/g, ' ').slice(0, 100)

const { values, positionals } = parseArgs({ options: { survivors: { type: 'boolean' } }, allowPositionals: true })
const started = Date.now()
const { mutants: all, codeOf } = await instrument()
const mutants = all.filter(({ file }) => !positionals.length || positionals.some((part) => file.includes(part)))
if (!mutants.length) {
  console.error(`No file of the reader has ${positionals.join(' or ')} in its path.`)
  process.exit(1)
}
console.log(`Trying ${mutants.length} mutants…`)

const code = await bundle(testFiles, codeOf)
const statuses = new Map()
const untried = () => mutants.map(({ id }) => id).filter((id) => !statuses.has(id))
let tests
while (untried().length) tests = await tryMutants(code, untried(), statuses)

const survived = ({ id }) => statuses.get(id) === 'survived'
const scoreOf = (some) => 100 * (1 - some.filter(survived).length / some.length)
function printScore(name, some) {
  const killed = `${some.length - some.filter(survived).length} of ${some.length}`
  console.log(`${name.padEnd(32)}${scoreOf(some).toFixed(1).padStart(6)}%${killed.padStart(15)}`)
}

for (const file of new Set(mutants.map(({ file }) => file))) {
  const own = mutants.filter((mutant) => mutant.file === file)
  printScore(file, own)
  for (const { line, original, replacement } of values.survivors ? own.filter(survived) : []) {
    console.log(`  ${file}:${line}  ${inOneLine(original)}  →  ${inOneLine(replacement)}`)
  }
}
printScore('all', mutants)
const hung = [...statuses.values()].filter((status) => status === 'hung').length
console.log(`${tests} tests, ${Math.round((Date.now() - started) / 1000)} s. ${hung} of the killed hung or crashed.`)
if (scoreOf(mutants) < LEAST_SCORE) {
  console.error(`Under ${LEAST_SCORE}% of the mutants were killed.`)
  process.exitCode = 1
}
