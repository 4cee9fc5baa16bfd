import { usableCues } from '../question/cues'
import type { Option, Question } from '../question/types'
import { toAsked, toSeries } from '../session/questions'
import { unquoted } from './json'

export const TOOL_NAME = 'clarify'

/** The most questions in one call. */
export const MAX_QUESTIONS = 8

/** What the model passes to the `clarify` tool. */
export interface ClarifyToolInput {
  /** The wording above the pills. */
  question: string
  /** `confirm` marks a destructive option, and `confirmText` says what it will do. None with `input`. */
  options: {
    id: string
    label: string
    sublabel?: string
    confirm?: boolean
    confirmText?: string
    description?: string
    recommended?: boolean
    preview?: string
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
  /** Makes it a field, whose answer is typed. */
  input?: Question['input']
  /** The options that are marked, or ticked, to begin with. */
  defaultIds?: string[]
  /** It may be left unanswered. */
  skippable?: boolean
  /** What a later question's `when` calls it. */
  id?: string
  /** It is asked only if an earlier answer has one of these options. */
  when?: { questionId: string; optionIds: string[] }
  /** Questions to ask after this one. All are answered in one result. */
  moreQuestions?: Omit<ClarifyToolInput, 'moreQuestions'>[]
}

/** What came of one question of a form. */
export interface ToolAnswer {
  question: string
  options: { id: string; label: string }[]
  /** The person's own words, or the value of a field. */
  other?: string
  note?: string
  skipped?: true
  /** Its `when` was not met, or the person has not got to it. */
  unanswered?: true
}

/** The one result of a call to the `clarify` tool. Later releases may add statuses. */
export type ClarifyToolOutput =
  | { status: 'picked'; options: { id: string; label: string }[]; note?: string }
  | { status: 'other'; other: string; options?: { id: string; label: string }[] }
  // There is one answer for each question, in order.
  | { status: 'answered'; answers: ToolAnswer[] }
  // These are the answers so far. The person has not reviewed them.
  | { status: 'undecided' | 'rejected' | 'cancelled' | 'skipped'; answers?: ToolAnswer[] }
  | { status: 'invalid'; reason: string }
  // Only a call that has an `approval` gets these two.
  | { status: 'allowed'; always: boolean }
  | { status: 'denied'; note?: string; expired?: true }

/** The type of each field that the tool offers. A list's is `array`. */
type Shape = Record<string, 'string' | 'number' | 'boolean' | 'array' | 'object'>

const OPTION: Shape = {
  id: 'string',
  label: 'string',
  sublabel: 'string',
  confirm: 'boolean',
  confirmText: 'string',
  description: 'string',
  recommended: 'boolean',
  preview: 'string',
}
const LIMITS: Shape = { min: 'number', max: 'number' }
const QUESTION: Shape = {
  id: 'string',
  question: 'string',
  header: 'string',
  options: 'array',
  input: 'object',
  when: 'object',
  skippable: 'boolean',
}
const LIST: Shape = { multiple: 'boolean', markers: 'string', allowOther: 'boolean', defaultIds: 'array' }
const INPUT: Shape = { kind: 'string', format: 'string', default: 'string' }

/**
 * The fields of a shape, and no others. A model may write any value as JSON text, and a text as a number. It also fills
 * in every field, so null, "" and false are left out: its `confirm: false` does not say that an option is harmless.
 */
function fieldsIn<T>(owner: unknown, shape: Shape) {
  const fields = Object.entries(shape).flatMap(([name, type]) => {
    const given: unknown = Object(unquoted(owner))[name]
    const value = type !== 'string' ? unquoted(given) : typeof given === 'number' ? String(given) : given
    if (!value && value !== 0) return []
    if ((Array.isArray(value) ? 'array' : typeof value) === type) return [[name, value]]
    throw new TypeError(`"${name}" must be of type ${type}.`)
  })
  return Object.fromEntries(fields) as T
}

/** A model that fills in every field writes zeros for "no limit". Only beside a real `max` does `min: 0` allow no pick. */
function limitsIn(owner: unknown) {
  const { min, max } = fieldsIn<Question>(owner, LIMITS)
  return max === 0 && !(min! < 0) ? { min: min || undefined } : { min, max }
}

function toQuestion(given: unknown): Question {
  const { question, options = [], input, when, ...fields } = fieldsIn<ClarifyToolInput>(given, QUESTION)
  const list = fieldsIn<Partial<Question>>(given, LIST)
  const isField = input && !options.length
  return {
    ...fields,
    text: question?.trim() || undefined,
    // Bad cues are no reason to refuse a question.
    options: options.map((it) => ({ ...fieldsIn<Option>(it, OPTION), ...(it?.cues && { cues: usableCues(it.cues) }) })),
    ...(when?.questionId && { when: fieldsIn(when, { questionId: 'string', optionIds: 'array' }) }),
    ...(isField ? { input: { ...fieldsIn<NonNullable<Question['input']>>(input, INPUT), ...limitsIn(input) } } : list),
    ...(!isField && list.multiple && limitsIn(given)),
  }
}

/** A model's input as questions, with no field that the tool does not offer. Throws if they cannot be asked. */
export function toQuestions(input: unknown): Question[] {
  const { moreQuestions = [] } = fieldsIn<ClarifyToolInput>(input, { moreQuestions: 'array' })
  if (moreQuestions.length >= MAX_QUESTIONS) throw new TypeError(`One call can ask ${MAX_QUESTIONS} questions at most.`)
  const questions = [input, ...moreQuestions].map((given, place) => {
    try {
      return toAsked(toQuestion(given))
    } catch (cause) {
      throw place ? new TypeError(`In moreQuestions[${place - 1}]: ${(cause as Error).message}`) : cause
    }
  })
  return toSeries(questions)
}
