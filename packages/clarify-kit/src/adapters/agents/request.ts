import { unmarked } from '../../markdown/inline'
import type { Option, Question } from '../../question/types'
import type { Answers } from '../../session/types'
import { unquoted } from '../../bridge/json'
import { refuse } from '../requests/shapes'

// What the questions of Claude and Codex have in common.

type Fields = Record<string, unknown>

/** A question, and the key under which the agent wants its answer. */
interface Keyed {
  key: string
  question: Question
}

/** A model writes a label such as 8080 as a number. */
export const textOf = (value: unknown) =>
  typeof value === 'number' ? String(value) : typeof value === 'string' && value.trim() ? value : undefined

export const requiredText = (owner: Fields, field: string, where: string) =>
  textOf(owner[field]) ?? refuse(`${where} has no "${field}"`)

export const isOn = (flag: unknown) => String(flag).toLowerCase() === 'true'

/** Models at times write a list or an item as JSON text, a list of one as its item, and an option as its label. */
export function listIn(owner: unknown, field: string, where: string): Fields[] {
  const list = unquoted(Object(unquoted(owner))[field] || null) ?? []
  if (typeof list !== 'object') refuse(`the "${field}" of ${where} are neither a list nor the JSON of one`)
  return [list].flat().map((item: unknown) => {
    const fields = unquoted(item) as Fields | null
    const isWhole = typeof item === 'object' || fields?.label || fields?.question
    return isWhole ? { ...fields } : { label: item }
  })
}

/** Neither agent gives an option an id, so its place is one. */
function optionOf(option: Fields, index: number, where: string): Option {
  const label = requiredText(option, 'label', `option ${index + 1} of ${where}`)
  return { id: String(index), label, description: textOf(option.description), preview: textOf(option.preview) }
}

/** A request's `questions`. Both agents let any be skipped. `own` reads the fields in which they differ. */
export function readRequest(
  request: unknown,
  own: (fields: Fields, where: string) => Partial<Question> & { key: string },
) {
  const keys = new Set<string>()
  const given = listIn(request, 'questions', 'the request')
  if (!given.length) refuse('the request has no "questions"')
  return given.map((fields, place): Keyed => {
    const where = `question ${place + 1}`
    const { key, text, ...ofList } = own(fields, where)
    if (keys.has(key)) refuse(`the question "${key}" is repeated`)
    keys.add(key)
    const options = listIn(fields, 'options', where).map((option, index) => optionOf(option, index, where))
    const kind: Partial<Question> = options.length ? { ...ofList, markers: 'letters' } : { input: { kind: 'text' } }
    return { key, question: { text, header: textOf(fields.header), options, skippable: true, ...kind } }
  })
}

/** Pills show text as it is, so the marks of a model's Markdown go, unless only they tell two labels apart. */
function asShown({ text, header, options, ...question }: Question): Question {
  const labels = options.map(({ label }) => unmarked(label))
  const areDistinct = new Set(labels).size === labels.length
  return {
    ...question,
    text: text && unmarked(text),
    header: header && unmarked(header),
    options: options.map((option, index) => ({
      ...option,
      ...(areDistinct && { label: labels[index]! }),
      description: option.description && unmarked(option.description),
    })),
  }
}

/** A session never reopens an id that has ended, and an agent may ask the same thing twice. So ids hold the call's. */
export function questionsOf(keyed: Keyed[], callId: string) {
  if (!textOf(callId)) refuse("the questions need their tool call's id")
  return keyed.map(({ question }, place) => ({ ...asShown(question), id: `${callId}#${place}` }))
}

/** Each question's answer, with the options as the agent wrote them. */
export function answersTo(keyed: Keyed[], answers: Answers) {
  if (!answers) refuse('there are no answers; askAll gives null when the person leaves')
  const callId = Object.keys(answers)[0]?.replace(/#\d+$/, '')
  return keyed.map(({ key, question }, place) => {
    const { optionIds, ...words } = answers[`${callId}#${place}`] ?? refuse(`there is no answer to "${key}"`)
    const optionWith = (id: string) =>
      question.options.find((it) => it.id === id) ?? refuse(`"${key}" has no option "${id}"`)
    const picked = optionIds.map(optionWith)
    return { ...words, callId, key, question, picked, labels: picked.map(({ label }) => label) }
  })
}
