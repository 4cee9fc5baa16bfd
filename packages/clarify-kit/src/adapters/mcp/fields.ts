import { FORMATS, sizeOf } from '../../question/formats'
import type { Option, Question } from '../../question/types'
import type { Answers } from '../../session/types'

// One field of a form: how it is answered, and the value that its answer comes to.

interface Choices {
  enum?: string[]
  /** The legacy way to give titles. */
  enumNames?: string[]
  oneOf?: { const: string; title?: string }[]
  anyOf?: { const: string; title?: string }[]
}

export interface Field extends Choices {
  type?: string
  title?: string
  description?: string
  default?: unknown
  format?: string
  minLength?: number
  maxLength?: number
  minimum?: number
  maximum?: number
  items?: Choices
  minItems?: number
  maxItems?: number
}

/** The labels of a boolean field's two options. */
export interface BooleanLabels {
  yes: string
  no: string
}

type Input = NonNullable<Question['input']>

const LONGEST_LABEL = 1000
const TEXT_FORMATS = ['email', 'uri', 'date', 'date-time'] as const

export const clipped = (text: string, most = LONGEST_LABEL) =>
  text.length > most ? `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…` : text

function optionsOf({ enum: values, enumNames, oneOf, anyOf }: Choices = {}): Option[] | undefined {
  const titled = oneOf ?? anyOf ?? values?.map((value, index) => ({ const: value, title: enumNames?.[index] }))
  if (!titled) return
  if (titled.some((it) => it.const === undefined)) throw new Error('one of its choices has no value.')
  const labelOf = (value: unknown, title = '') => title.trim() || String(value).trim() || JSON.stringify(value)
  const labels = new Map(titled.map(({ const: value, title }) => [value, clipped(labelOf(value, title))]))
  const uses = new Map<string, number>()
  for (const label of labels.values()) uses.set(label, (uses.get(label) ?? 0) + 1)
  // An option's id is its place, since a value may be empty.
  return [...labels].map(([value, label], index) => ({
    id: String(index),
    label,
    ...(uses.get(label)! > 1 && { sublabel: clipped(labelOf(value)) }),
    value,
  }))
}

function inputOf({ type, format, minLength, maxLength, minimum, maximum }: Field): Input {
  if (type === 'string')
    return { kind: 'text', min: minLength, max: maxLength, format: TEXT_FORMATS.find((known) => known === format) }
  if (type === 'number') return { kind: 'number', min: minimum, max: maximum }
  if (type !== 'integer') throw new Error(`its type is ${JSON.stringify(type)}.`)
  return { kind: 'number', format: 'integer', min: minimum && Math.ceil(minimum), max: maximum && Math.floor(maximum) }
}

function withoutDefault(field: Field, { yes, no }: BooleanLabels): Question {
  if (field.type === 'boolean') {
    return {
      options: [
        { id: '0', label: yes, value: true },
        { id: '1', label: no, value: false },
      ],
    }
  }
  const options = optionsOf(field.type === 'array' ? field.items : field)
  // The one value that these take is an empty one.
  const only = (value: unknown) => ({ options: [{ id: '0', label: JSON.stringify(value), value }] })
  if (!options) return field.maxLength === 0 && !field.minLength ? only('') : { options: [], input: inputOf(field) }
  if (field.type !== 'array') return { options }
  const [min, max] = [field.minItems ?? 0, Math.min(field.maxItems ?? Infinity, options.length)]
  return max || min ? { options, multiple: true, min, max } : only([])
}

/** Python's servers write an optional value as that type, or null. */
function withoutNull({ anyOf, ...field }: Field): Field {
  const types = (anyOf as Field[] | undefined)?.filter(({ type }) => type !== 'null')
  return types?.length === 1 && types.length < anyOf!.length ? { ...field, ...types[0] } : { ...field, anyOf }
}

function isTakenBy(input: Input, value: unknown) {
  const { kind, min = -Infinity, max = Infinity, format } = input
  if (typeof value !== (kind === 'text' ? 'string' : 'number') || value === '') return false
  const size = sizeOf(String(value), input)
  return size >= min && size <= max && (!format || FORMATS[format](String(value)))
}

/** The pills or the input of a field. A default that the field itself would refuse is left out. */
export function controlFor(given: Field, labels: BooleanLabels): Question {
  const field = withoutNull(given)
  const control = withoutDefault(field, labels)
  const { input, options, max = 1 } = control
  if (input)
    return isTakenBy(input, field.default)
      ? { ...control, input: { ...input, default: String(field.default) } }
      : control
  const defaults: unknown[] = [field.default].flat()
  const defaultIds = options.filter(({ value }) => defaults.includes(value)).map(({ id }) => id)
  return defaultIds.length && defaultIds.length <= max ? { ...control, defaultIds } : control
}

export function valueOf({ options, multiple, input }: Question, { optionIds, other }: Answers[string]) {
  if (input) return input.kind === 'number' ? Number(other) : other
  const values = options.filter(({ id }) => optionIds.includes(id)).map(({ value }) => value)
  return multiple ? values : values[0]
}
