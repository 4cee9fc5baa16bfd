import { percentOf, type Result, type Tally, type Trial } from './measure'
import { SCORES, SHOWN_SCORE_IDS, type ScoreId } from './scores'
import { formatTable } from './table'

/** One decimal, or as many more as it takes not to show a few misses as none. */
export function formatPercent(tally: Tally): string {
  const percent = percentOf(tally)
  const isExtreme = (value: number) => value === 0 || value === 100
  let decimals = 1
  while (!isExtreme(percent) && isExtreme(Number(percent.toFixed(decimals)))) decimals++
  return `${percent.toFixed(decimals)}%`
}

/** How each peer's column was set up, a line for each. */
export const describeSettings = (results: Result[]) =>
  results.flatMap(({ name, setting }) => (setting ? [`${name}: ${setting}`] : []))

export function formatScores(results: Result[]): string {
  const columns = results.filter(({ tallies }) => Object.keys(tallies).length)
  const rows = SHOWN_SCORE_IDS.flatMap((id) => {
    const tallies = columns.map(({ tallies }) => tallies[id])
    const total = tallies.find(Boolean)?.total
    const countOf = ({ count }: Tally) => (SCORES[id].showsCount ? ` (${count})` : '')
    const cells = tallies.map((tally) => (tally ? formatPercent(tally) + countOf(tally) : '–'))
    return total ? [[SCORES[id].label, String(total), ...cells]] : []
  })
  const table = formatTable(['score', 'cases', ...columns.map(({ name }) => name)], rows)
  const legend = describeSettings(columns).map((line) => `- ${line}`)
  return legend.length ? `${table}\n\n${legend.join('\n')}` : table
}

function formatMiss({ testCase: { place, input, options, expect }, answer }: Trial): string {
  const describe = ({ kind, index, indexes }: Trial['answer']) =>
    options[index ?? -1] ? `${kind} ${index}` : [kind, ...(indexes ?? [])].join(' ')
  const labels = options.length ? `  ${JSON.stringify(options.map(({ label }) => label))}` : ''
  return `    ${place}  ${JSON.stringify(input)}  wanted ${describe(expect)}, got ${describe(answer)}${labels}`
}

/** The misses of each score under the rule that decided them, the rule with most first. */
export function formatMisses({ name, tallies }: Result, ids: readonly ScoreId[]): string {
  const sections = ids.flatMap((id) => {
    const misses = tallies[id]?.misses ?? []
    if (!misses.length) return []

    const ruleOf = ({ answer }: Trial) => answer.rule ?? 'no rule'
    const lines = [...new Set(misses.map(ruleOf))]
      .map((rule) => ({ rule, trials: misses.filter((miss) => ruleOf(miss) === rule) }))
      .sort((a, b) => b.trials.length - a.trials.length)
      .flatMap(({ rule, trials }) => [`  ${rule} (${trials.length})`, ...trials.map(formatMiss)])
    return [[`${id}: ${misses.length} missed by ${name}`, ...lines].join('\n')]
  })
  return sections.join('\n\n') || `${name} has no misses.`
}
