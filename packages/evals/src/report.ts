import { percentOf, type Result, type Tally, type Trial } from './measure'
import { SCORE_IDS, SCORES, type ScoreId } from './scores'
import { formatTable } from './table'

/** One decimal, or as many more as it takes not to show a few misses as none. */
export function formatPercent(tally: Tally): string {
  const percent = percentOf(tally)
  const isExtreme = (value: number) => value === 0 || value === 100
  let decimals = 1
  while (!isExtreme(percent) && isExtreme(Number(percent.toFixed(decimals)))) decimals++
  return `${percent.toFixed(decimals)}%`
}

export function formatScores(results: Result[]): string {
  const rows = SCORE_IDS.flatMap((id) => {
    const tallies = results.map(({ tallies }) => tallies[id])
    const total = tallies.find(Boolean)?.total
    const cells = tallies.map((tally) => (tally ? formatPercent(tally) : '–'))
    return total ? [[SCORES[id].label, String(total), ...cells]] : []
  })
  return formatTable(['score', 'cases', ...results.map(({ name }) => name)], rows)
}

function formatMiss({ testCase: { place, input, options, expect }, answer }: Trial): string {
  const describe = ({ kind, index }: { kind: string; index?: number }) =>
    options[index ?? -1] ? `${kind} ${index}` : kind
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
