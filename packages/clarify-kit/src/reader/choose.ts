import { limitsOf } from '../question/limits'
import type { Finding } from './finding'
import type { List } from './list/types'
import type { Evidence, Question } from '../question/types'

/** Some options that a reply has settled on, and how firmly. */
interface Choice {
  readonly options: readonly number[]
  readonly rule: string
  readonly evidence: Evidence
  /** All of the options are meant, not one of them. */
  readonly several?: boolean
  /** They are those with some date or amount, which may be none. */
  readonly isByValue?: boolean
  readonly soft?: boolean
  /** It is put as a question or a guess, which is not enough for a destructive option. */
  readonly tentative?: boolean
  readonly frame?: string
  /** With any of these it is good enough for "Did you mean…?" and no more. */
  readonly doubts?: readonly string[]
  readonly rest?: string
}

export const idsOf = ({ question }: List, options: readonly number[]) =>
  [...options].sort((a, b) => a - b).map((option) => question.options[option]!.id)

/** A set of picks from a `multiple` question, if it is within the limits. */
function chooseMany(question: Question, optionIds: string[], rule: string): Finding {
  const { min, max } = limitsOf(question)
  if (optionIds.length < min || optionIds.length > max)
    return { reading: { kind: 'unclear', rule: 'limits' }, cause: 'limits', optionIds }
  return { reading: { kind: 'select-many', optionIds, rule } }
}

export const modelFirst = (): Finding => ({ reading: { kind: 'question', rule: 'model-first' }, isOpen: true })

const EXACT: readonly Evidence[] = ['literal', 'label', 'bare-position']

function underPolicy(
  list: List,
  { options, rule, evidence, several, isByValue, tentative, doubts, soft = false }: Choice,
): Finding {
  const { question, policy } = list
  const optionIds = idsOf(list, options)
  const [optionId] = optionIds
  if (optionId === undefined) {
    const cause = isByValue ? 'no-fit' : 'past-end'
    return { reading: { kind: 'unclear', rule: cause }, cause }
  }
  const isAllowed = policy.selects.includes(evidence)
  if (!isAllowed && policy.otherwise === 'model') return modelFirst()
  const ambiguous: Finding = { reading: { kind: 'ambiguous', optionIds, rule }, isOpen: rule !== 'several' }
  if (options.length > 1 && !(several && question.multiple)) return ambiguous

  const chosen = options.map((option) => question.options[option]!)
  const disabled = chosen.find((option) => option.disabled)
  if (disabled) return { reading: { kind: 'unclear', optionId: disabled.id, rule: 'disabled' }, cause: 'disabled' }
  if (!isAllowed && policy.otherwise !== 'confirm')
    return { reading: { kind: 'unclear', rule: 'policy' }, isOpen: true }

  const isDoubted = !!doubts?.length
  const isLoose = tentative || !EXACT.includes(evidence)
  const isRisky = chosen.some(({ confirm }) => confirm === 'always' || (confirm && isLoose))
  if (isDoubted || isRisky || !isAllowed || (several && !question.multiple)) {
    return options.length > 1 ? ambiguous : { reading: { kind: 'confirm', optionId, rule }, isOpen: isDoubted }
  }
  return question.multiple
    ? chooseMany(question, optionIds, rule)
    : { reading: { kind: 'select', optionId, soft, rule } }
}

/** What a choice comes to under the list's policy. Every pick passes through here. */
export function choose(list: List, choice: Choice): Finding {
  const { frame, doubts, rest, evidence } = choice
  const { reading, cause, isOpen, optionIds } = underPolicy(list, choice)
  if (reading.kind === 'question') return modelFirst()
  if (frame && reading.kind !== 'unclear') reading.frame = frame
  if (doubts?.length) reading.doubts = [...doubts]
  if (rest) reading.rest = rest
  return { reading, cause, isOpen, evidence, optionIds }
}
