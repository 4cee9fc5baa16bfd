import type { ClarificationType, Evidence, Policy, Question } from './types'

const strict: Evidence[] = ['literal', 'bare-position']
export const exactOrPosition: Evidence[] = [...strict, 'label', 'position']
const byWords: Evidence[] = [...exactOrPosition, 'subset', 'badge']

const policies: Record<ClarificationType, Policy> = {
  general: { selects: [...byWords, 'loose'] },
  cross_corpus: { selects: exactOrPosition, aliases: false },
  panel: { selects: byWords },
  workspace: { selects: exactOrPosition, otherwise: 'confirm' },
  doc: { selects: [...exactOrPosition, 'subset'] },
  widget_option: { selects: strict },
  selection_only: { selects: [...strict, 'label', 'badge'], otherwise: 'model' },
}

export function policyOf({ type = 'general' }: Question): Policy {
  const policy = typeof type === 'string' ? policies[type] : type
  if (!Array.isArray(policy?.selects)) throw new Error(`clarify-kit: unknown type ${JSON.stringify(type)}.`)
  return policy
}
