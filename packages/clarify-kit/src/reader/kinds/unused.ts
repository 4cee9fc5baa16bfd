import type { Clause } from '../clauses/types'
import type { Judged } from '../finding'
import { hasKindNoun } from '../proof/endings'
import { endOfApproval, isNamedAsWanted } from '../proof/grammar'
import type { Judgement } from '../proof/judge'
import type { Mention } from '../proof/mention'
import type { Span } from '../references/types'
import { saysSomething } from '../rest'
import { followsPause } from '../words/word'

/** What follows a name in its own clause, beyond its noun and its praise: "with a short ttl". */
function detailOf(mention: Mention): Span | undefined {
  const { tail, clause, reply, reference } = mention
  const detail = tail.slice(endOfApproval(mention) || (hasKindNoun(mention) ? 1 : 0))
  if (!detail.some(({ content, is }) => content || is.askedNoun) || isNamedAsWanted(mention)) return
  return { start: reply.words.indexOf(detail[0]!, reference.end), end: clause.end }
}

/** The "cedar" of "the second, and air the cedar chest" adds nothing to the pick, and belongs to what else is said. */
function isEchoOf({ mention: main }: Judgement, { reference, clause }: Mention) {
  const [option, ...others] = main.reference.options
  const saysMore = (clause.unexplained.at(-1)?.at ?? 0) > main.reply.words[main.reference.start]!.at
  return reference.start > main.reference.start && !others.length && reference.options.includes(option!) && saysMore
}

/** What a reply says beyond its pick: its other clauses, and the details in the pick's own. */
export function unusedSpans({ clauses }: Judged, used: readonly Judgement[]): Span[] {
  const lastUsed: Mention[] = []
  for (const { mention } of used) {
    if (isEchoOf(used[0]!, mention)) continue
    const { index } = mention.clause
    if (mention.reference.start >= (lastUsed[index]?.reference.start ?? 0)) lastUsed[index] = mention
  }
  const spans = clauses.map((clause) => {
    const mention = lastUsed.at(clause.index)
    if (mention) return detailOf(mention)
    const isTakenBack =
      clause.index < used[0]!.mention.clause.index && clause.unexplained.length === 0 && clause.stance === 'statement'
    // Without spaces, the ending of a word may be cut off as a clause of its own.
    const before = clauses[clause.index - 1]
    const endsWord = before && !clause.words[0]!.gap && !lastUsed[before.index] && before.unexplained.length > 0
    return !isTakenBack && (saysSomething(clause) || endsWord) && clause
  })
  // The "stop" of "2, and stop if it fails" says nothing by itself, but what runs on from it makes no sense without it.
  const leadsIntoNext = ({ index }: Clause) => {
    const next = clauses.at(index + 1)
    const isAfterPick = index > used[0]!.mention.clause.index && !lastUsed[index]
    return isAfterPick && next && spans[index + 1] === next && !followsPause(next.words[0]!)
  }
  return clauses.flatMap((clause) => spans[clause.index] || (leadsIntoNext(clause) ? clause : []))
}
