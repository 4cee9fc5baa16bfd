import type { Option, Question } from '../../question/types'
import { validate } from '../../question/validate'
import { newId } from '../../session/questions'
import { checkFields } from '../requests/shapes'

/** The `params` of an `elicitation/create` request. */
export interface ElicitationParams {
  message: string
  mode?: string
  url?: string
  _meta?: Record<string, unknown>
  requestedSchema?: { properties: Record<string, unknown>; required?: readonly string[] }
}

/** A longer form is better filled in than asked. */
const MAX_FIELDS = 20

interface Choices {
  enum?: string[]
  /** The legacy way to give titles. */
  enumNames?: string[]
  oneOf?: { const: string; title?: string }[]
  anyOf?: { const: string; title?: string }[]
}

interface Field extends Choices {
  type?: string
  title?: string
  description?: string
  items?: Choices
  minItems?: number
  maxItems?: number
}

function optionsOf({ enum: values, enumNames, oneOf, anyOf }: Choices = {}): Option[] | undefined {
  const titled = oneOf ?? anyOf ?? values?.map((value, index) => ({ const: value, title: enumNames?.[index] }))
  // An option's id is its place, since a value may be empty.
  return titled?.map(({ const: value, title }, index) => ({
    id: String(index),
    label: title?.trim() || value.trim() || JSON.stringify(value),
    value,
  }))
}

/** The labels of a boolean field's two options. */
export interface BooleanLabels {
  yes: string
  no: string
}

/** A form's field, as a question. */
export interface Choice {
  name: string
  question: Question & { id: string }
}

function listOf(name: string, field: Field, { yes, no }: BooleanLabels): Question {
  if (field.type === 'boolean') {
    return {
      options: [
        { id: '0', label: yes, value: true },
        { id: '1', label: no, value: false },
      ],
    }
  }
  const multiple = field.type === 'array'
  const options = multiple ? optionsOf(field.items) : field.type === 'string' && optionsOf(field)
  if (!options) throw new Error(`The field "${name}" is a free ${field.type}, not a choice from a list.`)
  if (!multiple) return { options }
  const [min, max] = [Math.max(field.minItems ?? 1, 1), Math.min(field.maxItems ?? Infinity, options.length)]
  return { options, multiple, min, max }
}

const joined = (separator: string, ...texts: (string | undefined)[]) =>
  texts.filter(Boolean).join(separator) || undefined

/** The message, and under it "title: description", less what would only be said twice. */
function wordingAlone(message: string, field: Field): Pick<Question, 'text'> {
  // "Yes" and "No" do not say what they answer, so a boolean keeps its words even if the message has them too.
  const repeats = (text: string, other: string) =>
    text === other || (field.type !== 'boolean' && other.toLowerCase().includes(text.toLowerCase()))
  const [title = '', description = ''] = [field.title?.trim(), field.description?.trim()]
  const heading = repeats(title, message) || repeats(title, description) ? '' : title
  return { text: joined('\n', message, joined(': ', heading, repeats(description, message) ? '' : description)) }
}

/** The prompt names a question of a series by its header. */
function wordingAmongOthers(message: string, name: string, field: Field): Pick<Question, 'text' | 'header'> {
  const header = field.title?.trim() || name
  return { header, text: joined('\n', message, field.description?.trim() || header) }
}

/** Throws unless the form says all that it wants, since one with no fields is accepted by a mere yes. */
function fieldsOf(params: ElicitationParams) {
  checkFields(params, 'the request', { requestedSchema: 'an object' })
  checkFields(params.requestedSchema, 'the form', { properties: 'an object' }, { required: 'a list' })
  const { properties, required } = params.requestedSchema!
  const missing = required?.find((name) => !Object.keys(properties).includes(name))
  if (missing !== undefined) throw new Error(`The form requires "${missing}", and has no such field.`)
  const fields = Object.entries(properties) as [string, Field][]
  for (const [name, field] of fields) checkFields(field, `the field "${name}"`, {})
  return fields
}

/** The questions that a request stands for, one a field. Throws if any field is not a choice. */
export function readElicitation(params: ElicitationParams, labels: BooleanLabels, source?: string): Choice[] {
  const { message, mode = 'form' } = params
  if (mode !== 'form') throw new Error(`The mode "${mode}" cannot be asked.`)
  const fields = fieldsOf(params)
  if (fields.length > MAX_FIELDS) {
    throw new Error(`Only a form of up to ${MAX_FIELDS} fields can be asked, and this has ${fields.length}.`)
  }

  return fields.map(([name, field], place) => {
    const isAlone = fields.length === 1
    const question = {
      id: newId(),
      source,
      ...listOf(name, field, labels),
      ...(isAlone ? wordingAlone(message.trim(), field) : wordingAmongOthers(place ? '' : message.trim(), name, field)),
      // A server takes one of its own values, and has no use for a detail.
      exhaustive: true,
      ...(isAlone && { final: true }),
    }
    validate(question)
    return { name, question }
  })
}

/** The page that a request in URL mode wants opened. Throws if it is no web page. */
export function pageOf({ url = '' }: ElicitationParams) {
  if (!/^https?:\/\//i.test(url)) throw new Error(`Only a web page can be opened, and this request's url is "${url}".`)
  return new URL(url)
}
