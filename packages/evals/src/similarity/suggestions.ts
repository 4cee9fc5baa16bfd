import type { Case } from '../cases/format'
import type { Group } from '../cases/groups'
import { addUp, percentOf, type Result, type Tally } from '../measure'
import { formatPercent } from '../report'
import type { ScoreId } from '../scores'
import { formatTable } from '../table'
import type { Comparison } from './compare'

type Row = (results: Result[], cases: Case[]) => Tally | undefined

const sumOf = (id: ScoreId) => (results: Result[]) => addUp(results).tallies[id]

/** The replies of some groups that got a "Did you mean…?" which `id` counts as a miss. */
const wronglyAsked =
  (id: ScoreId, ...groups: Group[]): Row =>
  (results, cases) => {
    const misses = results
      .flatMap(({ tallies }) => tallies[id]?.misses ?? [])
      .filter(({ testCase, answer }) => groups.includes(testCase.group) && answer.kind === 'confirm')
    const total = cases.filter(({ group }) => groups.includes(group)).length
    return total ? { count: misses.length, total, misses } : undefined
  }

const ROWS = {
  'wrong picks': sumOf('wrongPicks'),
  'paraphrases within a yes': sumOf('indirectWithinYes'),
  'paraphrases: wrong option suggested': wronglyAsked('indirectWithinYes', 'paraphrase'),
  'picks within a yes': sumOf('picksWithinYes'),
  'needless confirms': sumOf('needlessConfirms'),
  '… of mentions': wronglyAsked('needlessConfirms', 'mention'),
  '… of own answers': wronglyAsked('needlessConfirms', 'own-answer'),
  '… of new topics': wronglyAsked('needlessConfirms', 'new-topic'),
  'questions, pauses, refusals and exits that get a confirm': wronglyAsked(
    'ownKind',
    'question',
    'hesitate',
    'reject-list',
    'exit',
  ),
} satisfies Record<string, Row>

const COLUMNS = ['rules', 'similarity', 'perfect'] as const

function tallyOf(row: Row, column: keyof Comparison, comparisons: Comparison[], cases: Case[]) {
  const results = comparisons.map((comparison) => comparison[column])
  return row(results, cases)
}

/** What suggestions gain and cost, over all of `comparisons` together. */
export function formatSuggestions(comparisons: Comparison[], cases: Case[]): string {
  const rows = Object.entries(ROWS).flatMap(([label, row]) => {
    const tallies = COLUMNS.flatMap((column) => tallyOf(row, column, comparisons, cases) ?? [])
    return tallies[0] ? [[label, String(tallies[0].total), ...tallies.map(formatPercent)]] : []
  })
  return formatTable(['score', 'cases', ...COLUMNS.map((column) => comparisons[0]![column].name)], rows)
}

const FLOORS: [keyof typeof ROWS, string, (tally: Tally, byRules: Tally) => boolean][] = [
  ['wrong picks', 'no more than by the rules alone', ({ count }, byRules) => count <= byRules.count],
  ['paraphrases within a yes', 'at least 40%', (tally) => percentOf(tally) >= 40],
  ['paraphrases: wrong option suggested', 'at most 15%', (tally) => percentOf(tally) <= 15],
  ['needless confirms', 'under 33%', (tally) => percentOf(tally) < 33],
]

/** A line for each floor that is missed. A floor with no cases is missed too, or a lost file would pass. */
export function missedFloors(comparisons: Comparison[], cases: Case[]): string[] {
  return FLOORS.flatMap(([label, wanted, holds]) => {
    const tally = tallyOf(ROWS[label], 'similarity', comparisons, cases)
    const byRules = tallyOf(ROWS[label], 'rules', comparisons, cases)
    if (!tally || !byRules) return `${label} has a floor but no cases`
    if (holds(tally, byRules)) return []
    return `${label} is ${formatPercent(tally)} (${tally.count} of ${tally.total}), and must be ${wanted}`
  })
}
