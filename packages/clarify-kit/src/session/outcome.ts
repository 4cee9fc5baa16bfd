import type { State } from './state'
import type { Turn } from './turns/types'
import type { Outcome, Verdict } from './types'

const FORWARDED_WHOLE: readonly Verdict['kind'][] = ['question', 'remark', 'other', 'new-topic', 'give-up', 'pass']

/** The text that the host must still route. Whatever the kit did not use goes back, so that nothing is lost. */
export function forwardOf({ verdict, answers, unused }: Turn, text: string) {
  // An answer in a series carries its own words, and its note.
  if (answers) return unused ?? null
  if (verdict.kind === 'detail') return [verdict.request, verdict.rest].filter(Boolean).join(' ')
  return FORWARDED_WHOLE.includes(verdict.kind) ? text : (verdict.rest ?? null)
}

export const joinTexts = (...texts: (string | null | undefined)[]) => {
  const given = texts.filter((text) => typeof text === 'string')
  return given.length ? given.join('\n') : null
}

/** What a "Did you mean…?" held back, once this turn has ended it. */
function releasedBy({ verdict, answers, ownAnswer }: Turn, before: State, after: State) {
  const { guess } = before.memory
  if (!guess || after.memory.guess === guess || verdict.rule === 'qualified-yes') return null
  const [suggestedId] = before.suggestedIds
  const pickedIds =
    verdict.kind === 'select' ? [verdict.optionId] : verdict.kind === 'select-many' ? verdict.optionIds : []
  if (pickedIds.includes(suggestedId!)) return answers ? null : guess.rest
  return ownAnswer ? null : guess.text
}

export function toOutcome(turn: Turn, text: string, source: Outcome['source'], before: State, after: State): Outcome {
  const { verdict, answer, opens, provenance = 'deterministic' } = turn
  const message = answer ?? (after.prompt === before.prompt ? null : (after.prompt?.text ?? null))
  const question = opens ?? (verdict.kind === 'pass' ? null : before.question)
  const own = turn.ownAnswer ?? text
  const forward = joinTexts(releasedBy(turn, before, after), forwardOf(turn, own))
  return { ...verdict, text: own, source, forward, message, provenance, question }
}
