import { unfoldOffset } from './text/fold'
import type { Clause } from './clauses/types'
import type { Reply } from './parse'
import type { Span } from './references/types'
import type { Word } from './words/word'

/** Courtesy, pauses and bare refusals ask for nothing. */
export const saysSomething = ({ unexplained, stance, has, references }: Clause) =>
  stance === 'question' ||
  unexplained.length > 0 ||
  !!(has.exit || has.condition) ||
  (stance === 'statement' && !!(has.preposition || has.but) && references.some(({ form }) => form === 'number')) ||
  (!!has.askedNoun && !!(has.action || has.command || has.negation)) ||
  references.some(({ form, strength }) => form === 'name' && (stance === 'statement' || strength === 'slight'))

/** An opening quote or bracket belongs to what it opens. */
const startOf = ({ at, gap }: Word, text: string) =>
  unfoldOffset(text, at - /[^\s.,;:!?、。]*$/.exec(gap.slice(-3))![0].length)

/** Some words exactly as they were typed, without the "and" or "but" that tied them to the rest. */
function textOf({ text, words }: Reply, { start, end }: Span) {
  const first = words.slice(start, end).find(({ is }) => !is.and && !is.but && !is.then) ?? words[start]!
  const next = words.at(end)
  return text
    .slice(startOf(first, text), next && startOf(next, text))
    .trim()
    .replace(/[,;、]$/, '')
}

/** The `rest` of a reading: one stretch of the reply, from the first part that it did not use to the last. */
export function restOf(reply: Reply, spans: readonly Span[]): { rest?: string } {
  if (!spans.length) return {}
  const start = Math.min(...spans.map((span) => span.start))
  const end = Math.max(...spans.map((span) => span.end))
  return { rest: textOf(reply, { start, end }) }
}
