import { isStray } from '../parse/span'
import type { Match, Reply, Span } from '../parse/types'
import { narrowBy } from './fits'

/** "both", "all the invoices", "the first two". */
export function matchGroup({ words, has, strays }: Span, { list }: Reply): Match | undefined {
  if (!(has.all || has.numbers) || words.some((word) => word.completes)) return
  const counted = words.find(
    ({ is, number, hits }, index) =>
      is.numbers &&
      number! > 1 &&
      (!hits.length || words[index - 1]?.is.ordinals || words[index - 1]?.is.last || words[index - 1]?.is.top),
  )
  if (strays > +!!isStray(counted)) return
  const size = has.both ? 2 : counted?.number
  const fromEnd = words.some(({ is, number }) => is.top || is.last || (is.ordinals && number === 1))
  if (fromEnd ? !size : !has.all) return

  const fitting = narrowBy(
    words.filter((word) => word !== counted),
    list,
  )
  const options = !fromEnd ? fitting : has.last ? fitting.slice(-size!) : fitting.slice(0, size)
  // "both" of three is in doubt.
  const doubtful = !!size && size !== options.length
  if (options.length > 1) return { options, several: true, rule: 'several', evidence: 'position', doubtful }
}
