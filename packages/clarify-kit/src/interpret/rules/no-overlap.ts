import { pointsAtList } from './description'
import type { Rule } from './types'

/** The last resort: a sentence that has next to nothing to do with the list goes back to the host. */
export const noOverlap: Rule = (reply) => {
  const { words, strays } = reply
  const said = words.filter(({ is }, index) => {
    const wraps =
      is.inflections ||
      (is.article && !is.possessive) ||
      is.polite ||
      is.pause ||
      is.hedge ||
      is.choose ||
      is.yes ||
      is.no
    return !wraps && !(is.filler && words[index + 1]?.is.choose)
  })
  const isHint = said.length < 3 || (strays < 3 && words[0]!.is.pronoun)
  if (strays && !isHint && !(pointsAtList(reply) && strays < 5)) return { kind: 'new-topic', rule: 'no-overlap' }
}
