import { cpus, loadavg } from 'node:os'
import { isListReply } from '../cases/format'
import { loadSuite } from '../cases/suites'
import { InputError, namesFrom } from '../command'
import { loadLocale } from '../locales'
import { benchMarkdown } from './markdown'
import { benchMemory } from './memory'
import { benchReplies } from './replies'
import { benchConversations, benchListSize, benchReplyLength } from './scaling'

export async function runBenchmarks(paths: string[], flags: { locale?: string; only?: string }) {
  const { name, localeCode, cases: all } = loadSuite(paths, flags, 'en')
  const cases = all.filter(isListReply)
  if (!cases.length) throw new InputError(`No case in ${name} is a reply to a list.`)
  const locale = await loadLocale(localeCode)

  // Memory goes first, before the peer and the other benchmarks leave anything on the heap.
  const benchmarks = {
    memory: () => benchMemory(cases, locale),
    replies: () => benchReplies(cases, locale, localeCode),
    options: benchListSize,
    length: benchReplyLength,
    conversations: benchConversations,
    markdown: benchMarkdown,
  }
  const chosen = namesFrom(flags.only, Object.keys(benchmarks) as (keyof typeof benchmarks)[])

  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`
  console.log(`${name} (${localeCode}) on Node ${process.versions.node}, ${machine}`)
  for (const id of chosen) console.log(`\n## ${id}\n\n${await benchmarks[id]()}`)
}
