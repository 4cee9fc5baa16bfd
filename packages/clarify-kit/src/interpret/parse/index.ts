import type { List } from '../list'
import { matchClause } from '../match'
import { toClauses } from './clauses'
import { lookUp } from './look-up'
import { mend } from './mend'
import { quoteNames } from './quote-names'
import { isStray, toSpan } from './span'
import type { Reply, ReplyWord } from './types'

const isBareName = ({ hits, number, is }: ReplyWord) => hits.length || number || is.and || is.or

/** Everything that the rules need to know about a reply, worked out once. */
export function parse(text: string, list: List): Reply {
  const words = mend(lookUp(text, list), list)
  quoteNames(words, list)
  const clauses = toClauses(words, text)
  const { has, strays } = clauses.length === 1 ? clauses[0]! : toSpan(words)
  const reply: Reply = { words, has, strays, text, list, clauses, matches: [] }
  clauses.forEach((clause, index) => {
    // "Delete D, E" and "what about D, E?" carry their stance over the comma. "Not D, E" does not.
    const before = index && clause.words[0]!.gap.includes(',') && clauses[index - 1]!
    if (before && before.matches.length && before.stance !== 'refusal' && clause.words.every(isBareName)) {
      clause.stance = before.stance
    }
    reply.matches.push(...(clause.matches = matchClause(clause, reply)))
    // A number that was read as a position is no stray.
    const counted =
      clause.has.numbers && clause.matches.some(({ rule }) => rule === 'number' || rule === 'several')
        ? clause.words.filter((word) => isStray(word) && word.is.numbers).length
        : 0
    clause.strays -= counted
    reply.strays -= counted
  })
  return reply
}
