import type { Clause } from '../clauses/types'
import type { Judged } from '../finding'
import { hasKindNoun } from '../proof/endings'
import { endOfApproval, isNamedAsWanted } from '../proof/grammar'
import type { Judgement } from '../proof/judge'
import type { Mention } from '../proof/mention'
import type { Span } from '../references/types'
import { saysSomething } from '../rest'
import { followsPause, isOpener } from '../words/word'

/** What follows a name in its own clause, beyond its noun and its praise: "with a short ttl". */
function detailOf(mention: Mention, isTorn: boolean): Span | undefined {
  const { tail, clause, reply, reference } = mention
  const detail = tail.slice(endOfApproval(mention) || (hasKindNoun(mention) ? 1 : 0))
  if (!detail.some(({ content, is }) => content || is.askedNoun) || isNamedAsWanted(mention)) return
  if (detail.filter(({ is }) => !is.polite).length > 1)
    return { start: reply.words.indexOf(detail[0]!, reference.end), end: clause.end }
  // One word is a scrap without its clause. Where several options fit, it was only a try at telling them apart.
  return isTorn ? undefined : clause
}

/** The "cedar" of "the second, and air the cedar chest" adds nothing to the pick, and belongs to what else is said. */
function isEchoOf({ mention: main }: Judgement, { reference, clause }: Mention) {
  const [option] = main.reference.options
  const saysMore = (clause.unexplained.at(-1)?.at ?? 0) > main.reply.words[main.reference.start]!.at
  return reference.start > main.reference.start && reference.options.includes(option!) && saysMore
}

/** "thanks", "hmm", or a "so" that leads into the next clause. The "so" of "until I say so" is none. */
function isAside({ words, index, references }: Clause, clauses: readonly Clause[]) {
  const next = clauses.at(index + 1)?.words[0]
  const isJoined = followsPause(words[0]!) || (!!next && !followsPause(next))
  return isJoined && !references.length && words.every(isOpener)
}

/** What a reply says beyond its pick: its other clauses, and the details in the pick's own. */
export function unusedSpans({ clauses }: Judged, used: readonly Judgement[], isTorn: boolean): Span[] {
  const lastUsed: Mention[] = []
  for (const { mention } of used) {
    if (isEchoOf(used[0]!, mention)) continue
    const { index } = mention.clause
    if (mention.reference.start >= (lastUsed[index]?.reference.start ?? 0)) lastUsed[index] = mention
  }
  const spans = clauses.flatMap((clause) => {
    const mention = lastUsed.at(clause.index)
    if (mention) return detailOf(mention, isTorn) ?? []
    const isTakenBack =
      clause.index < used[0]!.mention.clause.index && !clause.unexplained.length && clause.stance === 'statement'
    return !isTakenBack && saysSomething(clause) ? clause : []
  })
  // The "stop" of "2, and stop if it fails" says nothing by itself, but the sentence makes no sense without it.
  const before = clauses.slice(0, used[0]!.mention.clause.index)
  const after = clauses.slice(lastUsed.length)
  const firstBefore = before.findIndex((clause) => spans.includes(clause))
  const goesOn = spans.some(({ end }) => end >= clauses[lastUsed.length - 1]!.end)
  const leading = firstBefore < 0 ? [] : before.slice(firstBefore).filter((it) => !isAside(it, clauses))
  return [...spans, ...leading, ...(goesOn ? after.filter((it) => !isAside(it, clauses)) : [])]
}
