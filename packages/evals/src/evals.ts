import type { Case } from './cases/format'
import { splitHeldOut } from './cases/hold-out'
import { loadSuite, loadSuites, type Suite } from './cases/suites'
import { fromCaller, InputError, namesFrom, readArguments, runCommand, wholeNumberFrom } from './command'
import { measurePeers } from './contenders/best-settings'
import { createKit } from './contenders/kit'
import { BOT_FRAMEWORK_MISSING, createPeers, hasBotFramework } from './contenders/peers'
import { createPerfectModel } from './contenders/perfect-model'
import { committedFloors, missedSuiteFloors, readFloors } from './floors'
import { localeOfTag } from './locales'
import { measure } from './measure'
import { summarise } from './model/summary'
import { tryModel, type ModelTrial } from './model/trial'
import { formatMisses, formatScores } from './report'
import { SCORE_IDS, SHOWN_SCORE_IDS } from './scores'

const USAGE = `Usage: evals [folder or file ...] [flags]

Scores cases beside the peers. With no path, it scores the cases that come with the project.
A file whose name starts with held-out is scored apart, and its misses are never listed.

  --locale <code>       read the cases in this language (default: the folder's name, else en)
  --hold-out <n>        treat every nth case of each file as held out
  --misses              list the misses, grouped by rule
  --only <ids>          list the misses of these scores alone, such as wrongPicks,picks
  --no-peers            leave the peers out
  --check               exit with 1 below the floors in floors.json
  --floors <file>       exit with 1 below the floors in this file instead
  --limit <n>           score only the first n cases of each table

To find out whether a model may act as the fallback. With no path, this takes the held-out in-app replies.

  --provider-url <url>  an OpenAI-compatible endpoint; its key is read from MODEL_API_KEY
  --model <id>          the model
  --answers <file>      where its answers are kept, so that a run can resume (default: model-answers.jsonl)`

const FLAGS = {
  locale: { type: 'string' },
  'hold-out': { type: 'string' },
  misses: { type: 'boolean' },
  only: { type: 'string' },
  'no-peers': { type: 'boolean' },
  check: { type: 'boolean' },
  floors: { type: 'string' },
  'provider-url': { type: 'string' },
  model: { type: 'string' },
  answers: { type: 'string', default: 'model-answers.jsonl' },
  limit: { type: 'string' },
} as const

function endpointOf(url?: string, modelId?: string) {
  if (!url && !modelId) return undefined
  if (!url || !modelId) throw new InputError('--provider-url and --model go together.')
  return { url, modelId, apiKey: process.env.MODEL_API_KEY }
}

/** Each case may cost a call, and the rules were tuned on the others. */
const heldOutPart = (suite: Suite): Suite => ({ ...suite, cases: splitHeldOut(suite.cases).heldOut })

const hasLocale = ({ group, tag }: Case) => group !== 'language' || Boolean(localeOfTag(tag))

function printLeftOut({ name, cases, unread }: Suite) {
  const leftOut = cases.filter((testCase) => !hasLocale(testCase)).length
  if (leftOut) console.log(`Yes/no cases left out because no locale is shipped for their tag: ${leftOut}.\n`)
  if (unread.length) console.log(`Not read as cases in ${name}: ${unread.join(', ')}.\n`)
}

await runCommand(async () => {
  const { values: flags, positionals } = readArguments(USAGE, FLAGS)
  const missIds = flags.only === undefined ? SHOWN_SCORE_IDS : namesFrom(flags.only, SCORE_IDS)
  const wantsMisses = flags.misses || flags.only
  const ownFloors = flags.floors === undefined ? undefined : readFloors(fromCaller(flags.floors))
  const limit = wholeNumberFrom(1, '--limit', flags.limit)
  const endpoint = endpointOf(flags['provider-url'], flags.model)
  const wantsPeers = !flags['no-peers'] && !endpoint
  const suites =
    endpoint && !positionals.length ? [heldOutPart(loadSuite([], flags, 'in-app'))] : loadSuites(positionals, flags)
  // The AI SDK is slow to load, and most runs do without it.
  const provider =
    endpoint && (await (await import('./model/provider')).openProvider(endpoint, fromCaller(flags.answers)))
  const trials: ModelTrial[] = []

  /** Prints the table of one part of a suite, and returns the column that the misses and floors are about. */
  async function scorePart(title: string, localeCode: string, cases: Case[]) {
    if (!cases.length) return undefined
    console.log(`## ${title} (locale: ${localeCode}, cases: ${cases.length})\n`)
    const byRules = await measure(await createKit(localeCode), cases)
    const trial = provider && (await tryModel(provider, localeCode, cases, byRules))
    if (trial) trials.push(trial)
    const perfect = await measure(await createPerfectModel(localeCode), cases)
    const peers = wantsPeers ? await measurePeers(createPeers(localeCode), cases) : []
    console.log(
      `${formatScores([byRules, ...(trial ? [trial.selecting, trial.suggesting] : []), perfect, ...peers])}\n`,
    )
    return trial?.selecting ?? byRules
  }

  for (const suite of suites) {
    const { name, localeCode } = suite
    const cases = splitHeldOut(suite.cases.filter(hasLocale))

    const tuning = await scorePart(name, localeCode, cases.tuning.slice(0, limit))
    if (tuning && wantsMisses) console.log(`${formatMisses(tuning, missIds)}\n`)
    const heldOut = await scorePart(`${name}, held out`, localeCode, cases.heldOut.slice(0, limit))
    if (heldOut && wantsMisses) console.log('The misses of held-out cases are never listed.\n')
    printLeftOut(suite)

    if (flags.check || ownFloors) {
      const missed = missedSuiteFloors({ tuning, heldOut }, ownFloors ?? committedFloors(suite))
      console.log(`${missed.map((line) => `FAIL ${name}: ${line}`).join('\n') || 'All floors hold.'}\n`)
      if (missed.length) process.exitCode = 1
    }
  }
  if (endpoint && provider) console.log(summarise(trials, endpoint.modelId, provider.settings))
  if (wantsPeers && !hasBotFramework()) console.log(BOT_FRAMEWORK_MISSING)
})
