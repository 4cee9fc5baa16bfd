import type { List } from '../list'
import { matchClause } from '../match'
import { toClauses } from './clauses'
import { lookUp } from './look-up'
import { mend } from './mend'
import { quoteNames } from './quote-names'
import { toSpan } from './span'
import type { Reply } from './types'

/** Everything that the rules need to know about a reply, worked out once. */
export function parse(text: string, list: List): Reply {
  const words = mend(lookUp(text, list), list)
  quoteNames(words, list)
  const clauses = toClauses(words, text, list)
  const reply: Reply = { ...toSpan(words), text, list, clauses, matches: [] }
  clauses.forEach((clause, index) => {
    // "Delete D, E" and "what about D, E?" carry their stance over the comma. "Not D, E" does not.
    const before = clauses[index - 1]
    const isBare = clause.words.every((word) => word.hits.length || word.number || word.is.and || word.is.or)
    if (isBare && before?.matches.length && before.stance !== 'refusal' && clause.words[0]!.gap.includes(',')) {
      clause.stance = before.stance
    }
    reply.matches.push(...(clause.matches = matchClause(clause, reply)))
  })
  return reply
}
