import type { Judgement } from '../proof/judge'
import { isValue } from '../references/among'

/** What the mentions that stand come to together. */
export interface Combined {
  readonly options: readonly number[]
  /** The mentions that had a part in it. */
  readonly used: readonly Judgement[]
  /** Different options were named. */
  readonly isSeveral: boolean
  /** Another option is named in a way that may or may not ask for it too. */
  readonly isContested: boolean
}

const isName = ({ mention }: Judgement) => mention.reference.form === 'name'

/** What follows a pick cannot outvote it. Only an option that is named as plainly stands against it. */
function isAsPlain(other: Judgement, main: Judgement) {
  const { reference, clause } = other.mention
  if (!reference.options.length || reference.strength === 'slight') return false
  const isBare = clause.unexplained.length === 0
  const { form } = main.mention.reference
  if (form === 'yes-or-no') return isBare
  if (reference.form === form) {
    return reference.strength === 'explicit' || isBare
  }
  // The "3rd" of "on the 3rd" is a detail.
  const isDetail = clause.has.pronoun
  return reference.strength === 'explicit' && !!other.frame && isBare && !isDetail
}

/** "websockets at first, and polling as a fallback" goes on in the same way about another option. */
function isParallel({ frame, mention }: Judgement, main: Judgement) {
  const { likeness, strength } = mention.reference
  const isNamed = !!likeness && strength !== 'slight'
  return !!frame && isName(main) && isNamed && !mention.governor && main.mention.clause.words.length > 1
}

/** "I usually take D, but today E please": what came before a marked choice does not stand against it. */
function isSetAside(other: Judgement, { mention: { clause, governor } }: Judgement) {
  const isMarked = governor || clause.has.then || clause.has.but
  return isName(other) && other.mention.clause.index < clause.index && isMarked
}

/** "cedar is taken, so give us birch": what a reply comes to stands against what it began with. */
function isConclusion({ mention: { reference, clause, governor } }: Judgement, main: Judgement) {
  const isLater = clause.index > main.mention.clause.index && (clause.has.then || clause.has.but)
  return !!isLater && !!governor && reference.strength !== 'slight'
}

/** An option in a reason is not asked for: "Desktop, because I lose things in Downloads". */
function contests(other: Judgement, main: Judgement) {
  if (other.mention.clause.has.reason && other.mention.clause.index > main.mention.clause.index) return false
  return (isAsPlain(other, main) && !isSetAside(other, main)) || isParallel(other, main) || isConclusion(other, main)
}

const isInSeries = ({ mention: a }: Judgement, { mention: b }: Judgement) =>
  a.clause === b.clause && (a.reply.series.has(a.reference) || a.reply.series.has(b.reference))

/** Mentions that agree narrow each other down: "settings, the first one". Those that do not name several options. */
export function combine(main: Judgement, others: readonly Judgement[]): Combined {
  let options = new Set(main.mention.reference.options)
  const used = [main]
  let isSeveral = false
  let isContested = false
  for (const other of others) {
    const { reference, clause } = other.mention
    const shared = reference.options.filter((option) => options.has(option))
    const isRival = isInSeries(other, main) || (other.use === 'chosen' && isAsPlain(other, main))
    const mayCount = reference.form === 'number' && other.use === 'doubted'
    const narrows = (other.frame || clause === main.mention.clause) && !mayCount
    // "the March orders under $10" may leave none.
    const isFilter = isValue(reference) && clause === main.mention.clause && isValue(main.mention.reference)
    if (isRival && !shared.length) {
      for (const option of reference.options) options.add(option)
      isSeveral = true
      used.push(other)
    } else if ((shared.length || isFilter) && narrows) {
      options = new Set(shared)
      used.push(other)
    } else if (!shared.length) isContested ||= contests(other, main)
  }
  return { options: [...options], used, isSeveral, isContested }
}
