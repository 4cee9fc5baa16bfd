import type { Question } from '../../interpret/types'
import { validate } from '../../interpret/validate'

export const TOOL_NAME = 'clarify'

/** What the model passes to the `clarify` tool. */
export interface ClarifyToolInput {
  /** The wording above the pills. */
  question: string
  /** `confirm` marks a destructive option. */
  options: { id: string; label: string; sublabel?: string; confirm?: boolean }[]
  /** Several options can be chosen. */
  multiple?: boolean
  /** With `multiple`, the fewest to choose. */
  min?: number
  /** With `multiple`, the most to choose. */
  max?: number
}

/** The one result of a call to the `clarify` tool. Later releases may add statuses. */
export type ClarifyToolOutput =
  | { status: 'picked'; options: { id: string; label: string }[] }
  | { status: 'undecided' | 'rejected' | 'cancelled' | 'skipped' }
  | { status: 'invalid'; reason: string }

interface Types {
  string: string
  boolean: boolean
  number: number
}

/** Models often write null for a field that they mean to leave out. */
function field<K extends keyof Types>(owner: unknown, name: string, type: K): Types[K] | undefined {
  const value: unknown = Object(owner)[name] ?? undefined
  if (value === undefined || typeof value === type) return value as Types[K] | undefined
  throw new TypeError(`"${name}" must be a ${type}.`)
}

/** A model's input as a question, with no field that the tool does not offer. Throws if it cannot be asked. */
export function toQuestion(input: unknown): Question {
  const options: unknown = Object(input).options
  if (!Array.isArray(options)) throw new TypeError('"options" must be an array.')
  const question = {
    text: field(input, 'question', 'string')?.trim() || undefined,
    options: options.map((option: unknown) => {
      const id = field(option, 'id', 'string')
      if (!id) throw new TypeError('Each option needs an "id".')
      return {
        id,
        label: field(option, 'label', 'string') ?? '',
        sublabel: field(option, 'sublabel', 'string'),
        confirm: field(option, 'confirm', 'boolean'),
      }
    }),
    ...(field(input, 'multiple', 'boolean') && {
      multiple: true,
      min: field(input, 'min', 'number'),
      max: field(input, 'max', 'number'),
    }),
  }
  validate(question)
  return question
}
