import type { State } from './state'
import type { Turn } from './turns/types'
import type { Outcome, Verdict } from './types'

/** The text that the host must still route. Whatever the kit did not use goes back, so that nothing is lost. */
function forwardOf(verdict: Verdict, text: string) {
  if (verdict.kind === 'detail') return [verdict.request, verdict.rest].filter(Boolean).join(' ')
  return ['question', 'remark', 'new-topic', 'give-up', 'pass'].includes(verdict.kind) ? text : (verdict.rest ?? null)
}

/** What a "Did you mean…?" held back, once this turn has ended it. */
function releasedBy({ verdict }: Turn, before: State, after: State) {
  const { guess } = before.memory
  if (!guess || after.memory.guess === guess) return null
  const isTaken = verdict.kind.startsWith('select') && after.selectedIds.includes(before.suggestedIds[0]!)
  return isTaken ? guess.rest : guess.text
}

export function toOutcome(turn: Turn, text: string, source: Outcome['source'], before: State, after: State): Outcome {
  const { verdict, answer, opens, provenance = 'deterministic' } = turn
  const message = answer ?? (after.prompt === before.prompt ? null : (after.prompt?.text ?? null))
  const question = opens ?? (verdict.kind === 'pass' ? null : before.question)
  const [held, own] = [releasedBy(turn, before, after), forwardOf(verdict, text)]
  const forward = held && own ? `${held}\n${own}` : (held ?? own)
  return { ...verdict, text, source, forward, message, provenance, question }
}
