import type { Reply } from './parse'

/** "add cedar", "remove maple and birch", "no maple, add cedar": each option named, and whether it is to be ticked. */
export function tickChangesIn({ has, clauses, words, references, list }: Reply): Map<string, boolean> | undefined {
  const saysNoMore = clauses.every(
    ({ unexplained, stance }) => stance !== 'question' && unexplained.every(({ is }) => is.tick || is.untick),
  )
  if (!(has.tick || has.untick) || !saysNoMore || !references.length) return
  const changes = new Map<string, boolean>()
  let ticks: boolean | undefined
  let from = 0
  for (const { start, end, options } of references) {
    const lead = words.slice(from, start)
    const verb = lead.findLast(({ is }) => is.tick || is.untick || is.negation || is.except)
    // "don't remove maple" is left to the other rules.
    if (verb?.is.untick && lead.some(({ is }) => is.negation)) return
    if (verb) ticks = !!verb.is.tick && !lead.some(({ is }) => is.negation)
    const option = options.length === 1 ? list.question.options[options[0]!]! : undefined
    if (ticks === undefined || !option || option.disabled) return
    changes.set(option.id, ticks)
    from = end
  }
  return changes
}
