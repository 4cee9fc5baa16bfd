import { MAX_OPTIONS } from '../protocol/limits'
import { limitsOf } from './choose'
import { policyOf } from './policies'
import type { Question } from './types'

export function fail(cause: string): never {
  throw new Error(`clarify-kit: ${cause}.`)
}

const isText = (value: unknown) => typeof value === 'string'

/** Throws an error that names what is wrong with a question. */
export function validate(question: Question) {
  const options: Question['options'] | undefined = question?.options
  if (!options?.length || !options.forEach) fail('a question has no options')
  if (options.length > MAX_OPTIONS) fail(`a question has ${options.length} options; the most is 1,000`)
  const ids = new Set()
  options.forEach((option, index) => {
    const { id, label, sublabel, aliases } = option ?? {}
    if (!isText(id)) fail(`option ${index + 1} has no string id`)
    if (ids.has(id)) fail(`the option id "${id}" is repeated`)
    if (!isText(label) || !label.trim()) fail(`option "${id}" has a blank label`)
    if (!isText(sublabel ?? '') || (aliases && !aliases.every?.(isText))) {
      fail(`option "${id}" has a sublabel or alias that is not text`)
    }
    ids.add(id)
  })
  const { min, max } = limitsOf(question)
  if (question.multiple && !(min <= Math.min(max, options.length))) fail('min is more than max, or than the options')
  policyOf(question)
}
