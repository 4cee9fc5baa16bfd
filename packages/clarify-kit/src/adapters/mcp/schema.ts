import type { Question } from '../../question/types'
import { validate } from '../../question/validate'
import { newId } from '../../session/questions'
import { checkFields } from '../requests/shapes'
import { clipped, controlFor, type BooleanLabels, type Field } from './fields'

/** The `params` of an `elicitation/create` request. */
export interface ElicitationParams {
  message: string
  mode?: string
  url?: string
  _meta?: Record<string, unknown>
  requestedSchema?: { properties: Record<string, unknown>; required?: readonly string[] }
}

const LONGEST_HEADER = 80
const LONGEST_TEXT = 10_000

/** A form's field, as a question. */
export interface FormField {
  name: string
  question: Question & { id: string }
  /** Why it can take no value. It can then only be skipped, or its form declined. */
  flaw?: string
}

const joined = (separator: string, ...texts: (string | undefined)[]) =>
  texts.filter(Boolean).join(separator) || undefined

/** The message, and under it "title: description", less what would only be said twice. */
function wordingAlone(message: string, field: Field) {
  // "Yes" and "No" do not say what they answer, so a boolean keeps its words even if the message has them too.
  const repeats = (text: string, other: string) =>
    text === other || (field.type !== 'boolean' && other.toLowerCase().includes(text.toLowerCase()))
  const [title = '', description = ''] = [field.title?.trim(), field.description?.trim()]
  const heading = repeats(title, message) || repeats(title, description) ? '' : title
  return { text: joined('\n', message, joined(': ', heading, repeats(description, message) ? '' : description)) }
}

const titleOf = (name: string, field: Field) => field.title?.trim() || name.trim() || JSON.stringify(name)

/** The prompt names a question of a form by its header, so its wording has the title only if that was cut. */
function wordingAmongOthers(message: string, title: string, field: Field) {
  const header = clipped(title, LONGEST_HEADER)
  const description = field.description?.trim()
  return { header, text: joined('\n', message, description && header === title ? '' : title, description) }
}

/** Throws unless the form says all that it wants, since one with no fields is accepted by a mere yes. */
function fieldsOf(params: ElicitationParams) {
  checkFields(params, 'the request', { requestedSchema: 'an object' })
  checkFields(params.requestedSchema, 'the form', { properties: 'an object' }, { required: 'a list' })
  const { properties } = params.requestedSchema!
  const required = new Set(params.requestedSchema!.required)
  // A name that is only required may have any value.
  const undescribed = [...required].filter((name) => !Object.hasOwn(properties, name))
  const fields = [...Object.entries(properties), ...undescribed.map((name) => [name, { type: 'string' }])]
  return (fields as [string, Field][]).map(([name, field]) => {
    checkFields(field, `the field "${name}"`, {}, { title: 'text', description: 'text' })
    return { name, field, isRequired: required.has(name) }
  })
}

/** How a field is answered. One that takes no value is still shown, with the cause and a pill that is off. */
function checkedControl(name: string, field: Field, labels: BooleanLabels): Question & { flaw?: string } {
  try {
    const control = controlFor(field, labels)
    validate(control)
    return control
  } catch (error) {
    const flaw = `The field "${name}" cannot be filled in: ${(error as Error).message.replace('clarify-kit: ', '')}`
    return { flaw, details: flaw, options: [{ id: '0', label: clipped(titleOf(name, field)), disabled: true }] }
  }
}

/** The questions that a request stands for, one a field. Throws if it is no form. */
export function readElicitation(params: ElicitationParams, labels: BooleanLabels, source?: string): FormField[] {
  const { message, mode = 'form' } = params
  if (mode !== 'form') throw new Error(`The mode "${mode}" cannot be asked.`)
  const all = fieldsOf(params).map((it) => ({ ...it, control: checkedControl(it.name, it.field, labels) }))
  // Nobody should fill in a form that cannot be sent.
  const obstacle = all.find(({ isRequired, control }) => isRequired && control.flaw)
  const fields = obstacle ? [obstacle] : all

  return fields.map(({ name, field, isRequired, control: { flaw, ...control } }, place) => {
    const isAlone = fields.length === 1
    const wording = isAlone
      ? wordingAlone(message.trim(), field)
      : wordingAmongOthers(place ? '' : message.trim(), titleOf(name, field), field)
    const { text = titleOf(name, field) } = wording
    const question = {
      id: newId(),
      source,
      ...wording,
      text: clipped(text, LONGEST_TEXT),
      ...(text.length > LONGEST_TEXT && { details: text }),
      ...control,
      skippable: !isRequired,
      // A server takes one of its own values, and has no use for a detail.
      exhaustive: true,
    }
    return { name, question, flaw }
  })
}

/** The page that a request in URL mode wants opened. Throws if it is no web page. */
export function pageOf({ url = '' }: ElicitationParams) {
  if (!/^https?:\/\//i.test(url)) throw new Error(`Only a web page can be opened, and this request's url is "${url}".`)
  return new URL(url)
}
