import { optionsFromMarkdown } from 'clarify-kit/markdown'
import { formatTable } from '../table'
import { formatRatio, formatTime, timeAll, timerOf, verdict } from './timing'

const MOST_GROWTH = 12
const RUNS = ['_', '_a ', 'a_', '__a ', '*a ', '**a ', '~~a ', '[', '[a](', '`a ``', '<a ', '\\', '_a\n']

const parsing = (run: string, length: number) =>
  timerOf(() => `Which one?\n\n1. Tea ${run.repeat(length / run.length)}\n2. Coffee`, optionsFromMarkdown, 20)

/** Ten times the marks that open and never close, up to the longest message that is read. */
export async function benchMarkdown(): Promise<string> {
  const rows = []
  let worst = 0
  for (const run of RUNS) {
    const { small, large } = await timeAll({ small: parsing(run, 1990), large: parsing(run, 19_900) })
    rows.push([JSON.stringify(run), formatTime(small), formatTime(large), formatRatio(large / small)])
    worst = Math.max(worst, large / small)
  }
  const table = formatTable(['message made of', '1,990 characters', '19,900 characters', 'growth'], rows)
  return `${table}\n\nThe most growth is ${formatRatio(worst)}. ${verdict(`${MOST_GROWTH}× or less`, worst <= MOST_GROWTH)}`
}
