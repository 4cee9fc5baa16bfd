import type { Outcome, Settlement } from '../../session/types'
import type { ClarifyToolOutput } from './contract'

/** The result for a call whose list has ended. */
export function resultFor({ how, options, outcome }: Settlement): ClarifyToolOutput {
  if (how === 'picked') return { status: 'picked', options: options.map(({ id, label }) => ({ id, label })) }
  if (how === 'exited' || how === 'dismissed') return { status: 'cancelled' }
  return { status: outcome?.kind === 'detail' || outcome?.kind === 'more' ? 'rejected' : 'skipped' }
}

/**
 * The user message for a turn about a list whose call already has its result. A pick keeps the person's words and adds
 * what they meant, as in "the other one (Cedar room)", so that the model need not read them again.
 */
export function followUpFor(outcome: Outcome): string | null {
  const { text, source, question } = outcome
  if (outcome.kind === 'exit') return text
  if (outcome.kind !== 'select' && outcome.kind !== 'select-many') return outcome.forward

  const ids = outcome.kind === 'select' ? [outcome.optionId] : outcome.optionIds
  const names = question!.options
    .filter(({ id }) => ids.includes(id))
    .map(({ label, sublabel }) => (sublabel ? `${label}, ${sublabel}` : label))
    .join('; ')
  return source === 'click' || text === names ? names : `${text} (${names})`
}
