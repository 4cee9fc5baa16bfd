import type { List } from './list'
import type { Match } from './parse/types'
import type { Question, Reading } from './types'

export const idsOf = ({ question }: List, options: number[]) =>
  (options.length > 1 ? [...options].sort((a, b) => a - b) : options).map((option) => question.options[option]!.id)

export const limitsOf = ({ min = 1, max, options }: Question) => ({ min, max: max ?? options.length })

/** A set of picks from a `multiple` question, if it is within the limits. */
export function chooseMany(question: Question, optionIds: string[], rule: string): Reading {
  const { min, max } = limitsOf(question)
  const fits = optionIds.length >= min && optionIds.length <= max
  return fits ? { kind: 'select-many', optionIds, rule } : { kind: 'unclear', rule: 'limits' }
}

/** What a match comes to under the list's policy. Every pick passes through here. */
export function choose(
  list: List,
  { options, rule, evidence, several, doubtful, tentative, soft = false }: Match,
): Reading {
  const { question, policy } = list
  const optionIds = idsOf(list, options)
  const [optionId] = optionIds
  if (optionId === undefined) return { kind: 'unclear', rule: 'past-end' }
  const isAllowed = policy.selects.includes(evidence)
  if (!isAllowed && policy.otherwise === 'model') return { kind: 'question', rule: 'model-first' }
  if (options.length > 1 && !(several && question.multiple)) return { kind: 'ambiguous', optionIds, rule }

  const chosen = options.map((option) => question.options[option]!)
  const disabled = chosen.find((option) => option.disabled)
  if (disabled) return { kind: 'unclear', optionId: disabled.id, rule: 'disabled' }
  if (!isAllowed && policy.otherwise !== 'confirm') return { kind: 'unclear', rule: 'policy' }

  const isExact = evidence === 'literal' || evidence === 'label' || evidence === 'bare-position'
  if (
    doubtful ||
    (several && !question.multiple) ||
    !isAllowed ||
    ((!isExact || tentative) && chosen.some((option) => option.confirm))
  ) {
    return options.length > 1 ? { kind: 'ambiguous', optionIds, rule } : { kind: 'confirm', optionId, rule }
  }
  return question.multiple ? chooseMany(question, optionIds, rule) : { kind: 'select', optionId, soft, rule }
}
