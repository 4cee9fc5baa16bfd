import type { Judged } from '../finding'
import { hasKindNoun } from '../proof/endings'
import { endOfApproval, isNamedAsWanted } from '../proof/grammar'
import type { Judgement } from '../proof/judge'
import type { Mention } from '../proof/mention'
import type { Span } from '../references/types'
import { saysSomething } from '../rest'

/** What follows a name in its own clause, beyond its noun and its praise: "with a short ttl". */
function detailOf(mention: Mention): Span | [] {
  const { tail, clause, reply, reference } = mention
  const detail = tail.slice(endOfApproval(mention) || (hasKindNoun(mention) ? 1 : 0))
  if (isNamedAsWanted(mention) || !detail.some(({ content, is }) => content || is.askedNoun)) return []
  return { start: reply.words.indexOf(detail[0]!, reference.end), end: clause.end }
}

/** What a reply says beyond its pick: its other clauses, and the details in the pick's own. */
export function unusedSpans({ clauses }: Judged, used: readonly Judgement[]): Span[] {
  const lastUsed = new Map<number, Mention>()
  for (const { mention } of used) {
    const { index } = mention.clause
    if (mention.reference.start >= (lastUsed.get(index)?.reference.start ?? 0)) lastUsed.set(index, mention)
  }
  return clauses.flatMap((clause) => {
    const mention = lastUsed.get(clause.index)
    if (mention) return detailOf(mention)
    return saysSomething(clause) ? clause : []
  })
}
