import type { Case } from './cases/format'
import { splitHeldOut } from './cases/hold-out'
import { loadSuites, type Suite } from './cases/suites'
import { fromCaller, InputError, namesFrom, readArguments, runCommand } from './command'
import { measurePeers } from './contenders/best-settings'
import { createKit } from './contenders/kit'
import { BOT_FRAMEWORK_MISSING, createPeers, hasBotFramework } from './contenders/peers'
import { createPerfectModel } from './contenders/perfect-model'
import { committedFloors, missedSuiteFloors, readFloors } from './floors'
import { localeOfTag } from './locales'
import { measure } from './measure'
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
  --provider-url <url>  also score an OpenAI-compatible model as the fallback; its key is read from MODEL_API_KEY
  --model <id>          that model`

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
} as const

async function openProvider(url?: string, model?: string) {
  if (!url && !model) return undefined
  if (!url || !model) throw new InputError('--provider-url and --model go together.')
  // The AI SDK is slow to load, and most runs do without it.
  const { connectProvider } = await import('./contenders/provider')
  return connectProvider(url, model, process.env.MODEL_API_KEY)
}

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
  const suites = loadSuites(positionals, flags)
  const provider = await openProvider(flags['provider-url'], flags.model)

  /** Prints the table of one part of a suite, and returns the column that the misses and floors are about. */
  async function scorePart(title: string, localeCode: string, cases: Case[]) {
    if (!cases.length) return undefined
    console.log(`## ${title} (locale: ${localeCode}, cases: ${cases.length})\n`)
    const byRules = await measure(await createKit(localeCode), cases)
    const withModel =
      provider && (await measure(await createKit(localeCode, provider.resolver, `with ${flags.model}`), cases))
    const perfect = await measure(await createPerfectModel(localeCode), cases)
    const peers = flags['no-peers'] ? [] : await measurePeers(createPeers(localeCode), cases)
    console.log(`${formatScores([byRules, ...(withModel ? [withModel] : []), perfect, ...peers])}\n`)
    return withModel ?? byRules
  }

  for (const suite of suites) {
    const { name, localeCode } = suite
    const cases = splitHeldOut(suite.cases.filter(hasLocale))

    const tuning = await scorePart(name, localeCode, cases.tuning)
    if (tuning && wantsMisses) console.log(`${formatMisses(tuning, missIds)}\n`)
    const heldOut = await scorePart(`${name}, held out`, localeCode, cases.heldOut)
    if (heldOut && wantsMisses) console.log('The misses of held-out cases are never listed.\n')
    printLeftOut(suite)

    if (flags.check || ownFloors) {
      const missed = missedSuiteFloors({ tuning, heldOut }, ownFloors ?? committedFloors(suite))
      console.log(`${missed.map((line) => `FAIL ${name}: ${line}`).join('\n') || 'All floors hold.'}\n`)
      if (missed.length) process.exitCode = 1
    }
  }
  if (provider) console.log(provider.summary())
  if (!flags['no-peers'] && !hasBotFramework()) console.log(BOT_FRAMEWORK_MISSING)
})
