import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { LIST_GROUPS } from './cases/format'
import { loadSuite } from './cases/suites'
import { drawChart } from './chart/draw'
import { fromCaller, InputError, readArguments, runCommand } from './command'
import { createKit } from './contenders/kit'
import { BOT_FRAMEWORK_MISSING, createPeers, hasBotFramework } from './contenders/peers'
import { measure } from './measure'

const USAGE = `Usage: chart [folder] [--locale <code>] [--out <file>]

Scores a folder of cases (default: cases/en) and draws the result (default: docs/images/accuracy.svg).`

const DEFAULT_FILE = fileURLToPath(new URL('../../../docs/images/accuracy.svg', import.meta.url))

await runCommand(async () => {
  const { values, positionals } = readArguments(USAGE, { locale: { type: 'string' }, out: { type: 'string' } })
  const suite = loadSuite(positionals, values.locale)
  const cases = suite.cases.filter(({ group }) => LIST_GROUPS.includes(group))
  if (!cases.length) throw new InputError(`No case in ${suite.name} is a reply to a list.`)
  if (!hasBotFramework()) console.log(BOT_FRAMEWORK_MISSING)

  const contenders = [await createKit(suite.localeCode), ...createPeers(suite.localeCode)]
  const results = await Promise.all(contenders.map((contender) => measure(contender, cases)))
  const file = values.out ? fromCaller(values.out) : DEFAULT_FILE
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(
    file,
    drawChart(results, `${cases.length.toLocaleString('en')} replies to a list, read without a model.`),
  )
  console.log(`Wrote ${file}`)
})
