import type { Option, Question } from '../../question/types'
import type { Answers } from '../../session/types'
import { unquoted } from '../requests/json'
import { refuse } from '../requests/shapes'

// What the questions of Claude and Codex have in common.

type Fields = Record<string, unknown>

/** A question, and the key under which the agent wants its answer. */
interface Keyed {
  key: string
  question: Question
}

const textOf = (value: unknown) => (typeof value === 'string' && value.trim() ? value : undefined)

const requiredText = (owner: Fields, field: string, where: string) =>
  textOf(owner[field]) ?? refuse(`${where} has no "${field}"`)

export function listIn(owner: unknown, field: string, where: string): Fields[] {
  // Models at times write a list or a flag as JSON text.
  const list = unquoted(Object(owner)[field]) ?? []
  if (!Array.isArray(list)) refuse(`the "${field}" of ${where} are neither a list nor the JSON of one`)
  if (!list.length) refuse(`${where} has no "${field}"`)
  // They also write an option as its label alone.
  return list.map((item) => (typeof item === 'string' ? { label: item } : Object(item)))
}

/** Neither agent gives an option an id, so its place is one. */
function optionOf(option: Fields, index: number, where: string): Option {
  const label = requiredText(option, 'label', `option ${index + 1} of ${where}`)
  return { id: String(index), label, description: textOf(option.description) }
}

/** A request's `questions`. `own` reads the fields that only one agent has. */
export function readRequest(
  request: unknown,
  keyField: string,
  own: (fields: Fields, where: string) => Partial<Question>,
): Keyed[] {
  const keyed = listIn(request, 'questions', 'the request').map((fields, place): Keyed => {
    const where = `question ${place + 1}`
    return {
      key: requiredText(fields, keyField, where),
      question: {
        ...own(fields, where),
        text: requiredText(fields, 'question', where),
        header: textOf(fields.header),
        options: listIn(fields, 'options', where).map((option, index) => optionOf(option, index, where)),
        markers: 'letters',
      },
    }
  })
  const twin = keyed.find(({ key }, place) => keyed.findIndex((other) => other.key === key) < place)
  return twin ? refuse(`the question "${twin.key}" is repeated`) : keyed
}

/** A session never reopens an id that has ended, and an agent may ask the same thing twice. So ids hold the call's. */
export function questionsOf(keyed: Keyed[], callId: string) {
  if (!textOf(callId)) refuse("the questions need their tool call's id")
  return keyed.map(({ question }, place) => ({ ...question, id: `${callId}#${place}` }))
}

/** Each question's answer, with the labels as the agent wrote them. */
export function answersTo(keyed: Keyed[], answers: Answers) {
  if (!answers) refuse('there are no answers; askAll gives null when the person leaves')
  return keyed.map(({ key, question: { options } }, place) => {
    const [, answer] = Object.entries(answers).find(([id]) => id.endsWith(`#${place}`)) ?? []
    const { optionIds, other, note } = answer ?? refuse(`there is no answer to "${key}"`)
    const labelOf = (id: string) =>
      options.find((it) => it.id === id)?.label ?? refuse(`"${key}" has no option "${id}"`)
    return { key, labels: optionIds.map(labelOf), other, note }
  })
}
