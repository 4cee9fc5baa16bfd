import type { Match, Reply, Span } from '../parse/types'
import { allOptions, narrowBy } from './fits'

/** "both", "all the invoices", "the first two". */
export function matchGroup({ words, has, strays }: Span, { list }: Reply): Match | undefined {
  if (strays > 1) return
  const group = (options: number[]): Match => ({ options, several: true, rule: 'several', evidence: 'position' })
  const index = words.findIndex(({ is, number }) => is.top || is.last || (is.ordinals && number === 1))
  const size = index >= 0 && words[index + 1]?.is.numbers && words[index + 1]!
  if (size && size.number! > 1 && size.number! <= list.labels.length && strays === +!size.hits.length) {
    return group(has.last ? allOptions(list).slice(-size.number!) : allOptions(list).slice(0, size.number))
  }
  const counted = words.find((word) => word.number === list.labels.length && word.is.numbers && !word.hits.length)
  if (has.all && strays === +!!counted && index < 0) {
    const options = narrowBy(words, list)
    if (options.length > 1 && words.every((it) => !it.completes))
      return { ...group(options), doubtful: has.both && options.length > 2 }
  }
}
