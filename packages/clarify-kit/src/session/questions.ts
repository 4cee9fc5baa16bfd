import { fail, validate, type Field, type Question } from '../question'
import { optionOf } from './state'
import type { AskedQuestion } from './types'

const MOST_QUESTIONS = 1000

// Random, since a transcript may outlive its session, and an old message must never match a new list.
export const newId = () => Math.random().toString(36).slice(2)

/** A valid question, with options of its own and an id that a snapshot can hold. */
export function toAsked(given: Question | Field): AskedQuestion {
  const question = { ...given, options: given?.options ?? [] }
  validate(question)
  return { ...question, options: [...question.options], id: String(question.id ?? newId()) }
}

export function toSeries(questions: readonly (Question | Field)[]): AskedQuestion[] {
  if (!questions?.length || !questions.map) fail('askAll has no questions')
  if (questions.length > MOST_QUESTIONS) fail(`askAll has ${questions.length} questions; the most is ${MOST_QUESTIONS}`)
  const earlier = new Map<string, AskedQuestion>()
  for (const question of questions.map(toAsked)) {
    const { id, when } = question
    if (earlier.has(id)) fail(`the question id "${id}" is repeated`)
    if (when) {
      const other =
        earlier.get(when.questionId) ??
        fail(`the when of "${id}" names "${when.questionId}", which is no earlier question`)
      if (!when.optionIds?.length) fail(`the when of "${id}" has no optionIds`)
      for (const it of when.optionIds)
        if (!optionOf(other, it)) fail(`the when of "${id}" names "${it}", which is no option`)
    }
    earlier.set(id, question)
  }
  return [...earlier.values()]
}

/** All that the kit reads of a question. A `value` is the host's own, and may be anything. */
const looksOf = (question: AskedQuestion) =>
  JSON.stringify({ ...question, options: question.options.map((option) => ({ ...option, value: 0 })) })

export const areAlike = (a: AskedQuestion, b: AskedQuestion) => looksOf(a) === looksOf(b)
