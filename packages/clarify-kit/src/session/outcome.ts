import type { State } from './state'
import type { Turn } from './turns/types'
import type { Outcome, Verdict } from './types'

/** The text that the host must still route. Whatever the kit did not use goes back, so that nothing is lost. */
function forwardOf(verdict: Verdict, text: string) {
  if (verdict.kind === 'detail') return [verdict.request, verdict.rest].filter(Boolean).join(' ')
  return ['question', 'new-topic', 'give-up', 'pass'].includes(verdict.kind) ? text : (verdict.rest ?? null)
}

export function toOutcome(turn: Turn, text: string, source: Outcome['source'], before: State, after: State): Outcome {
  const { verdict, answer, opens, provenance = 'deterministic' } = turn
  const message = answer ?? (after.prompt === before.prompt ? null : (after.prompt?.text ?? null))
  const question = opens ?? (verdict.kind === 'pass' ? null : before.question)
  return { ...verdict, text, source, forward: forwardOf(verdict, text), message, provenance, question }
}
