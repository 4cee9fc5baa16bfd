import type { Option, Question } from '../../interpret/types'
import { validate } from '../../interpret/validate'

/** The `params` of an `elicitation/create` request. */
export interface ElicitationParams {
  message: string
  mode?: string
  requestedSchema?: { properties: Record<string, unknown> }
}

interface Choices {
  enum?: string[]
  /** The legacy way to give titles. */
  enumNames?: string[]
  oneOf?: { const: string; title?: string }[]
  anyOf?: { const: string; title?: string }[]
}

interface Field extends Choices {
  type?: string
  items?: Choices
  minItems?: number
  maxItems?: number
}

function optionsOf({ enum: values, enumNames, oneOf, anyOf }: Choices = {}): Option[] | undefined {
  const titled = oneOf ?? anyOf ?? values?.map((value, index) => ({ const: value, title: enumNames?.[index] }))
  // An option's id is its place, since a value may be empty.
  return titled?.map(({ const: value, title }, index) => ({ id: String(index), label: title?.trim() || value, value }))
}

/** The question that a request stands for, and the field that its answer goes in. Throws if it is not one choice. */
export function readElicitation({ message, mode = 'form', requestedSchema }: ElicitationParams) {
  if (mode !== 'form') throw new Error(`Only a form can be asked as a choice, and this request's mode is "${mode}".`)
  const fields = Object.entries(requestedSchema?.properties ?? {}) as [string, Field][]
  if (fields.length !== 1) throw new Error(`Only a form of one field can be asked, and this has ${fields.length}.`)

  const [name, field] = fields[0]!
  const multiple = field.type === 'array'
  const options = multiple ? optionsOf(field.items) : field.type === 'string' && optionsOf(field)
  if (!options) throw new Error(`The field "${name}" is a free ${field.type}, not a choice from a list.`)

  const question: Question = {
    text: message.trim() || undefined,
    options,
    ...(multiple && {
      multiple,
      min: Math.max(field.minItems ?? 1, 1),
      max: Math.min(field.maxItems ?? Infinity, options.length),
    }),
  }
  validate(question)
  return { name, question }
}
