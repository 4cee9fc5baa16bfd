import { usableCues } from '../question/cues'
import type { Question } from '../question/types'
import { validate } from '../question/validate'

export const TOOL_NAME = 'clarify'

/** The most questions in one call. */
export const MAX_QUESTIONS = 8

/** What the model passes to the `clarify` tool. */
export interface ClarifyToolInput {
  /** The wording above the pills. */
  question: string
  /** `confirm` marks a destructive option, and `confirmText` says what it will do. */
  options: {
    id: string
    label: string
    sublabel?: string
    confirm?: boolean
    confirmText?: string
    description?: string
    recommended?: boolean
    cues?: string[]
  }[]
  /** Several options can be chosen. */
  multiple?: boolean
  /** With `multiple`, the fewest to choose. */
  min?: number
  /** With `multiple`, the most to choose. */
  max?: number
  /** A word or two that names the question among several. */
  header?: string
  /** Puts a number or a letter on each pill. */
  markers?: 'numbers' | 'letters'
  /** The person's own words are welcome: in place of a pick, or as a note on one. */
  allowOther?: boolean
  /** Questions to ask after this one. All are answered in one result. */
  moreQuestions?: Omit<ClarifyToolInput, 'moreQuestions'>[]
}

/** The one result of a call to the `clarify` tool. Later releases may add statuses. */
export type ClarifyToolOutput =
  | { status: 'picked'; options: { id: string; label: string }[]; note?: string }
  | { status: 'other'; other: string }
  | {
      status: 'answered'
      /** One for each question, in order. */
      answers: { question: string; options: { id: string; label: string }[]; other?: string; note?: string }[]
    }
  | { status: 'undecided' | 'rejected' | 'cancelled' | 'skipped' }
  | { status: 'invalid'; reason: string }
  // Only a call that has an `approval` gets these two.
  | { status: 'allowed'; always: boolean }
  | { status: 'denied'; note?: string; expired?: true }

interface Types {
  string: string
  boolean: boolean
  number: number
}

/** Models often write null or "" for a field that they mean to leave out. */
function field<K extends keyof Types>(owner: unknown, name: string, type: K): Types[K] | undefined {
  const value: unknown = Object(owner)[name] ?? undefined
  if (value === undefined || value === '') return
  if (typeof value === type) return value as Types[K]
  throw new TypeError(`"${name}" must be a ${type}.`)
}

function markersOf(input: unknown) {
  const markers = field(input, 'markers', 'string')
  if (markers === undefined || markers === 'numbers' || markers === 'letters') return markers
  throw new TypeError('"markers" must be "numbers" or "letters".')
}

/** A model that fills every field writes zeros for "no limit". Only beside a real `max` does `min: 0` allow no pick. */
function limitsOf(input: unknown) {
  const [min, max] = [field(input, 'min', 'number'), field(input, 'max', 'number')]
  return max === 0 ? { min: min || undefined } : { min, max }
}

function toQuestion(input: unknown): Question {
  const options: unknown = Object(input).options
  if (!Array.isArray(options)) throw new TypeError('"options" must be an array.')
  const question: Question = {
    text: field(input, 'question', 'string')?.trim() || undefined,
    options: options.map((option: unknown) => {
      const id = field(option, 'id', 'string')
      if (!id) throw new TypeError('Each option needs an "id".')
      // A model fills in every field, so its `confirm: false` does not say that an option is harmless.
      return {
        id,
        label: field(option, 'label', 'string') ?? '',
        sublabel: field(option, 'sublabel', 'string'),
        confirm: field(option, 'confirm', 'boolean') || undefined,
        confirmText: field(option, 'confirmText', 'string'),
        description: field(option, 'description', 'string'),
        recommended: field(option, 'recommended', 'boolean'),
        // Bad cues are no reason to refuse a question.
        cues: Object(option).cues ? usableCues(Object(option).cues) : undefined,
      }
    }),
    header: field(input, 'header', 'string')?.trim() || undefined,
    markers: markersOf(input),
    allowOther: field(input, 'allowOther', 'boolean'),
    ...(field(input, 'multiple', 'boolean') && { multiple: true, ...limitsOf(input) }),
  }
  validate(question)
  return question
}

function toFurtherQuestion(input: unknown, index: number) {
  try {
    return toQuestion(input)
  } catch (cause) {
    throw new TypeError(`In moreQuestions[${index}]: ${(cause as Error).message}`, { cause })
  }
}

/** A model's input as questions, with no field that the tool does not offer. Throws if they cannot be asked. */
export function toQuestions(input: unknown): Question[] {
  const more: unknown = Object(input).moreQuestions ?? []
  if (!Array.isArray(more)) throw new TypeError('"moreQuestions" must be an array.')
  if (more.length >= MAX_QUESTIONS) throw new TypeError(`One call can ask ${MAX_QUESTIONS} questions at most.`)
  return [toQuestion(input), ...more.map(toFurtherQuestion)]
}
