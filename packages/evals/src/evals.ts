import { loadSuites, type Suite } from './cases/suites'
import { fromCaller, InputError, namesFrom, readArguments, runCommand } from './command'
import { createKit } from './contenders/kit'
import { BOT_FRAMEWORK_MISSING, createPeers, hasBotFramework } from './contenders/peers'
import { committedFloors, missedFloors, readFloors } from './floors'
import { localeOfTag } from './locales'
import { measure, type Result } from './measure'
import { formatMisses, formatScores } from './report'
import { SCORE_IDS } from './scores'

const USAGE = `Usage: evals [folder or file ...] [flags]

Scores cases beside the peers. With no path, it scores the cases that come with the project.

  --locale <code>       read the cases in this language (default: the folder's name, else en)
  --misses              list the misses, grouped by rule
  --only <ids>          list the misses of these scores alone, such as wrongPicks,picks
  --no-peers            leave the peers out
  --check               exit with 1 below the floors in floors.json
  --floors <file>       exit with 1 below the floors in this file instead
  --provider-url <url>  also score an OpenAI-compatible model as the fallback; its key is read from MODEL_API_KEY
  --model <id>          that model`

const FLAGS = {
  locale: { type: 'string' },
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

/** Says what a suite holds and what of it is left out, and returns the cases to score. */
function introduce({ name, localeCode, cases, unread }: Suite) {
  const scored = cases.filter(({ group, tag }) => group !== 'language' || localeOfTag(tag))
  const leftOut = cases.length - scored.length
  console.log(`## ${name} (locale: ${localeCode}, cases: ${scored.length})\n`)
  if (leftOut) console.log(`Yes/no cases left out because no locale is shipped for their tag: ${leftOut}.\n`)
  if (unread.length) console.log(`Not read as cases: ${unread.join(', ')}.\n`)
  return scored
}

await runCommand(async () => {
  const { values: flags, positionals } = readArguments(USAGE, FLAGS)
  const missIds = namesFrom(flags.only, SCORE_IDS)
  const ownFloors = flags.floors === undefined ? undefined : readFloors(fromCaller(flags.floors))
  const suites = loadSuites(positionals, flags.locale)
  const provider = await openProvider(flags['provider-url'], flags.model)

  for (const suite of suites) {
    const cases = introduce(suite)
    const byRules = await measure(await createKit(suite.localeCode), cases)
    const withModel =
      provider && (await measure(await createKit(suite.localeCode, provider.resolver, `with ${flags.model}`), cases))
    const results: Result[] = withModel ? [byRules, withModel] : [byRules]
    for (const peer of flags['no-peers'] ? [] : createPeers(suite.localeCode)) results.push(await measure(peer, cases))
    console.log(`${formatScores(results)}\n`)

    const judged = withModel ?? byRules
    if (flags.misses || flags.only) console.log(`${formatMisses(judged, missIds)}\n`)
    if (flags.check || ownFloors) {
      const missed = missedFloors(judged, ownFloors ?? committedFloors(suite))
      console.log(`${missed.map((line) => `FAIL ${suite.name}: ${line}`).join('\n') || 'All floors hold.'}\n`)
      if (missed.length) process.exitCode = 1
    }
  }
  if (provider) console.log(provider.summary())
  if (!flags['no-peers'] && !hasBotFramework()) console.log(BOT_FRAMEWORK_MISSING)
})
