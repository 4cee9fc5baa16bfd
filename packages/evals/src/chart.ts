import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isListReply } from './cases/format'
import { splitHeldOut } from './cases/hold-out'
import { loadSuite } from './cases/suites'
import { drawChart } from './chart/draw'
import { fromCaller, InputError, readArguments, runCommand } from './command'
import { measurePeers } from './contenders/best-settings'
import { createKit } from './contenders/kit'
import { BOT_FRAMEWORK_MISSING, createPeers, hasBotFramework } from './contenders/peers'
import { measure } from './measure'

const USAGE = `Usage: chart [folder] [--locale <code>] [--hold-out <n>] [--out <file>]

Scores a folder of cases (default: cases/in-app) and draws the result (default: docs/images/accuracy.svg).
Where some cases are held out, it draws those alone.`

const FLAGS = { locale: { type: 'string' }, 'hold-out': { type: 'string' }, out: { type: 'string' } } as const

const DEFAULT_FILE = fileURLToPath(new URL('../../../docs/images/accuracy.svg', import.meta.url))

await runCommand(async () => {
  const { values, positionals } = readArguments(USAGE, FLAGS)
  const suite = loadSuite(positionals, values, 'in-app')
  const { tuning, heldOut } = splitHeldOut(suite.cases.filter(isListReply))
  const cases = heldOut.length ? heldOut : tuning
  if (!cases.length) throw new InputError(`No case in ${suite.name} is a reply to a list.`)
  if (!hasBotFramework()) console.log(BOT_FRAMEWORK_MISSING)

  const kit = await measure(await createKit(suite.localeCode), cases)
  const peers = await measurePeers(createPeers(suite.localeCode), cases)
  const replies = heldOut.length ? 'held-out replies' : 'replies'
  const caption = `${cases.length.toLocaleString('en')} ${replies} to a list, read without a model.`
  const file = values.out ? fromCaller(values.out) : DEFAULT_FILE
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, drawChart([kit, ...peers], caption))
  console.log(`Wrote ${file}`)
})
