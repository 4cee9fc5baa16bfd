import { MAX_OPTIONS } from '../model/protocol/limits'
import { LONGEST_CUE, MOST_CUES, usableCues } from './cues'
import { limitsOf } from './limits'
import { policyOf } from './policies'
import type { Input, Option, Question, Role } from './types'

/** In characters. They are far above anything real, and keep the time and memory of reading a list small. */
const LONGEST = {
  label: 1000,
  sublabel: 2000,
  description: 10_000,
  confirmText: 2000,
  preview: 20_000,
  alias: 1000,
  text: 20_000,
}
const MOST_ALIASES = 100
const LONGEST_LIST = 2_000_000

const TEXTS = ['label', 'sublabel', 'description', 'confirmText', 'preview'] as const
const FORMATS = ['integer', 'email', 'uri', 'date', 'date-time']
const ROLES: readonly Role[] = ['allow', 'allow-always', 'deny', 'deny-always']

export function fail(cause: string): never {
  throw new Error(`clarify-kit: ${cause}.`)
}

const isText = (value: unknown) => typeof value === 'string'
const isIsoDate = (value: unknown) =>
  isText(value) && /^\d{4}-\d\d-\d\d($|[T ])/.test(value) && !Number.isNaN(Date.parse(value))

function checkOption(option: Option, index: number) {
  const { id, label, aliases, facts, role, cues } = option ?? {}
  if (!isText(id)) fail(`option ${index + 1} has no string id`)
  if (!isText(label) || !label.trim()) fail(`option "${id}" has a blank label`)
  for (const field of TEXTS) if (!isText(option[field] ?? '')) fail(`option "${id}" has a ${field} that is not text`)
  if (aliases && !aliases.every?.(isText)) fail(`option "${id}" has an alias that is not text`)
  if (cues && usableCues(cues).length !== cues.length)
    fail(`option "${id}" may have ${MOST_CUES} cues, of ${LONGEST_CUE} characters each`)
  if (role != null && !ROLES.includes(role)) fail(`option "${id}" has a role that is none of ${ROLES.join(', ')}`)
  if (facts?.date != null && !isIsoDate(facts.date))
    fail(`option "${id}" has a facts.date that is no ISO date, such as "2026-12-28"`)
  if (facts?.price != null && !Number.isFinite(facts.price)) fail(`option "${id}" has a facts.price that is no number`)
}

function checkInput({ kind, min = -Infinity, max = Infinity, format, default: given = '' }: Input) {
  if (kind !== 'text' && kind !== 'number') fail('input.kind must be "text" or "number"')
  if (!(min <= max)) fail('input.min is more than input.max, or is no number')
  if (format && !FORMATS.includes(format)) fail(`input.format is none of ${FORMATS.join(', ')}`)
  if (!isText(given)) fail('input.default is not text')
}

function checkList(question: Question) {
  const { options, input, multiple, pageSize, markers } = question ?? {}
  if (!options?.forEach || !(options.length || input)) fail('a question has no options')
  if (options.length > MAX_OPTIONS) fail(`a question has ${options.length} options; the most is 1,000`)
  const ids = new Set()
  options.forEach((option, index) => {
    checkOption(option, index)
    if (ids.has(option.id)) fail(`the option id "${option.id}" is repeated`)
    ids.add(option.id)
  })
  const { min, max } = limitsOf(question)
  if (multiple && !(min <= Math.min(max, options.length))) fail('min is more than max, or than the options')
  if (pageSize != null && !(Number.isInteger(pageSize) && pageSize > 0)) fail('pageSize must be a whole number from 1')
  if (markers != null && markers !== 'numbers' && markers !== 'letters') fail('markers must be "numbers" or "letters"')
  for (const field of ['text', 'header', 'source', 'details', 'cursor'] as const)
    if (!isText(question[field] ?? '')) fail(`${field} is not text`)
  policyOf(question)
}

/** Throws an error that names what is wrong with a question, other than its length. */
export function validateShape(question: Question) {
  checkList(question)
  const { options, input, multiple, expiresAt, picksBy, defaultIds = [] } = question
  if (input && options.length) fail('a question has both options and input')
  if (input) checkInput(input)
  for (const id of defaultIds) if (!options.some((option) => option.id === id)) fail(`the default "${id}" is no option`)
  if (defaultIds.length > (multiple ? limitsOf(question).max : 1)) fail('a question has more defaults than it takes')
  if (picksBy != null && picksBy !== 'choice' && picksBy !== 'mention') fail('picksBy must be "choice" or "mention"')
  if (!Number.isFinite(expiresAt ?? 0)) fail('expiresAt is no number')
}

function lengthWithin(text: string | undefined, field: keyof typeof LONGEST, id?: string) {
  const length = text?.length ?? 0
  if (length <= LONGEST[field]) return length
  const owner = id === undefined ? 'the question' : `option "${id}"`
  return fail(`the ${field} of ${owner} has ${length} characters; the most is ${LONGEST[field]}`)
}

function checkLengths(question: Question) {
  let total = lengthWithin(question.text, 'text')
  for (const option of question.options) {
    const { id, aliases } = option
    for (const field of TEXTS) total += lengthWithin(option[field], field, id)
    if (aliases && aliases.length > MOST_ALIASES)
      fail(`option "${id}" has ${aliases.length} aliases; the most is ${MOST_ALIASES}`)
    for (const alias of aliases ?? []) total += lengthWithin(alias, 'alias', id)
  }
  if (total > LONGEST_LIST) fail(`a question has ${total} characters in all; the most is ${LONGEST_LIST}`)
}

/** Throws an error that names what is wrong with a question. */
export function validate(question: Question) {
  validateShape(question)
  checkLengths(question)
}

/** The same, but for the fields that only a session uses. */
export function validateList(question: Question) {
  checkList(question)
  checkLengths(question)
}
