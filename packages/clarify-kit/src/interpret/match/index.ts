import { cut, isStray, toSpan } from '../parse/span'
import type { Clause, Match, Reply, Span } from '../parse/types'
import { matchExtreme } from './extreme'
import { matchGroup } from './group'
import { isCommon } from './mention'
import { matchName } from './name'
import { matchNumber } from './number'
import { matchPosition } from './position'
import { matchRange } from './range'

/** Each way to point at an option. The first that fits reads the part. */
const matchPart = (part: Span, reply: Reply, clause: Clause) =>
  matchRange(part, reply) ??
  matchGroup(part, reply) ??
  matchPosition(part, reply, clause) ??
  matchNumber(part, reply) ??
  matchExtreme(part, reply) ??
  matchName(part, reply, clause)

const isUnreadName = ({ words, strays }: Span) =>
  words.some((word) => word.completes || (word.hits[0]?.name && !isCommon(word))) ||
  (words[0]!.is.or && isStray(words[1])) ||
  (strays === 1 && words.every(({ content, is }) => content || is.article || is.and || is.or))

/** A clause has several parts where it joins names: "D or E", and "1 3" when several can be chosen. */
export function matchClause(clause: Clause, reply: Reply): Match[] {
  const { words, has } = clause
  const isSeries = reply.list.question.multiple && words.every(({ is, gap }) => is.numbers && /^[ ,]*$/.test(gap))
  const parts =
    has.and || has.or || isSeries ? cut(words, ({ is }) => is.and || is.or || isSeries).map(toSpan) : [clause]
  const matches = parts.map((part) => matchPart(part, reply, clause))
  // "somewhere between medium and large": a name that was set aside puts the others in doubt.
  // So does the unknown one of "D or F".
  const hasUnread = parts.length > 1 && parts.some((part, index) => !matches[index] && isUnreadName(part))
  return matches.filter((match) => !!match).map((match) => (hasUnread ? { ...match, doubtful: true } : match))
}
