import type { Match, Reply, Span } from '../parse/types'
import { allOptions } from './fits'

/** "1-3", "the second to the fourth". */
export function matchRange({ words, has }: Span, { list }: Reply): Match | undefined {
  if (!(has.numbers || has.ordinals) || has.months) return
  const [from, to, another] = words.filter(({ number }) => Number.isInteger(number))
  if (!to || another || !(from!.number && from!.number < to.number! && list.labels[to.number! - 1])) return
  const isJoined =
    /[-–]/.test(to.gap) || words.slice(words.indexOf(from!), words.indexOf(to)).some(({ is }) => is.through)
  if (!isJoined || words.some(({ content, number, hits }) => hits.length || (content && !number))) return
  const options = allOptions(list).slice(from!.number - 1, to.number)
  return { options, several: true, rule: 'several', evidence: 'position' }
}
