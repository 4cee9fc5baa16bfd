import { cut, toSpan } from '../parse/span'
import type { Clause, Match, Reply } from '../parse/types'
import { matchExtreme } from './extreme'
import { matchGroup } from './group'
import { matchName } from './name'
import { matchNumber } from './number'
import { matchPosition } from './position'

/** Each way to point at an option. The first that fits a part of a clause reads it. */
const matchers = [matchGroup, matchPosition, matchNumber, matchExtreme, matchName]

export function matchClause(clause: Clause, reply: Reply): Match[] {
  const isSeries =
    reply.list.question.multiple && clause.words.every((word) => word.is.numbers && /^[ ,]*$/.test(word.gap))
  const parts = cut(clause.words, ({ is }) => is.and || is.or || isSeries)
  return parts.flatMap((words) => {
    const part = parts[1] ? toSpan(words) : clause
    for (const matcher of matchers) {
      const match = matcher(part, reply, clause)
      if (match) return match
    }
    return []
  })
}
