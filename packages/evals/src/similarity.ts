import { fileURLToPath } from 'node:url'
import { isListReply } from './cases/format'
import { loadSuites } from './cases/suites'
import { fromCaller, InputError, readArguments, runCommand } from './command'
import { formatMisses } from './report'
import { compare, type Comparison, type Times } from './similarity/compare'
import { loadEmbedder } from './similarity/embedder'
import { formatSuggestions, missedFloors } from './similarity/suggestions'

const USAGE = `Usage: evals:similarity [folder or file ...] [flags]

Scores whole sessions with and without createSimilarityResolver, on a real embedding model.
With no path, it scores the held-out in-app, hard and coding replies that come with the project.

  --model <id>          an ONNX model for Transformers.js (default: Xenova/all-MiniLM-L6-v2)
  --models <folder>     take it from <folder>/<id>, and not from the Hugging Face hub
  --min-similarity <n>  the resolver's minSimilarity
  --min-lead <n>        the resolver's minLead
  --locale <code>       read the cases in this language (default: the folder's name, else en)
  --misses              list the missed paraphrases and needless confirms, but for held-out cases
  --check               exit with 1 if all the cases together miss a floor`

const FLAGS = {
  model: { type: 'string', default: 'Xenova/all-MiniLM-L6-v2' },
  models: { type: 'string' },
  'min-similarity': { type: 'string' },
  'min-lead': { type: 'string' },
  locale: { type: 'string' },
  misses: { type: 'boolean' },
  check: { type: 'boolean' },
} as const

const HELD_OUT = ['in-app', 'hard', 'coding'].map((name) => `cases/${name}/held-out.jsonl`)

const heldOutSuites = () =>
  HELD_OUT.map((name) => ({ ...loadSuites([fileURLToPath(new URL(`../${name}`, import.meta.url))])[0]!, name }))

function cosineFrom(flag: string, text: string | undefined) {
  if (text === undefined) return undefined
  if (!text.trim() || !(Number(text) >= 0 && Number(text) <= 1)) {
    throw new InputError(`--${flag} takes a number from 0 to 1, not "${text}".`)
  }
  return Number(text)
}

function describeTimes(what: string, times: number[]) {
  const median = times.toSorted((a, b) => a - b)[times.length >> 1]
  return median === undefined ? [] : `${what}: ${median.toFixed(0)} ms (the median of ${times.length}).`
}

await runCommand(async () => {
  const { values: flags, positionals } = readArguments(USAGE, FLAGS)
  const minSimilarity = cosineFrom('min-similarity', flags['min-similarity'])
  const minLead = cosineFrom('min-lead', flags['min-lead'])
  const suites = (positionals.length ? loadSuites(positionals, flags) : heldOutSuites()).map((suite) => {
    const cases = suite.cases.filter(isListReply)
    if (!cases.length) throw new InputError(`${suite.name} has no replies to a list.`)
    return { ...suite, cases }
  })
  const embed = await loadEmbedder(flags.model, flags.models && fromCaller(flags.models))

  const times: Times = { newList: [], knownList: [] }
  const comparisons: Comparison[] = []
  for (const { name, localeCode, cases } of suites) {
    console.log(`## ${name} (locale: ${localeCode}, cases: ${cases.length})\n`)
    const comparison = await compare(cases, localeCode, { embed, minSimilarity, minLead }, times)
    comparisons.push(comparison)
    console.log(`${formatSuggestions([comparison], cases)}\n`)
    if (!flags.misses) continue
    if (cases.some(({ isHeldOut }) => isHeldOut)) console.log('It has held-out cases, so no misses are listed.\n')
    else console.log(`${formatMisses(comparison.similarity, ['indirectWithinYes', 'needlessConfirms'])}\n`)
  }

  const cases = suites.flatMap((suite) => suite.cases)
  if (suites.length > 1) console.log(`## Together\n\n${formatSuggestions(comparisons, cases)}\n`)
  const lines = [describeTimes('A reply to a new list', times.newList), describeTimes('A later reply', times.knownList)]
  console.log(lines.flat().join('\n'))

  if (flags.check) {
    const missed = missedFloors(comparisons, cases)
    console.log(`\n${missed.map((line) => `FAIL ${line}`).join('\n') || 'All floors hold.'}`)
    if (missed.length) process.exitCode = 1
  }
})
