import { fail, validate, type Question } from '../question'
import type { AskedQuestion } from './types'

const MOST_QUESTIONS = 50

// Random, since a transcript may outlive its session, and an old message must never match a new list.
export const newId = () => Math.random().toString(36).slice(2)

/** A valid question, with options of its own and an id that a snapshot can hold. */
export function toAsked(question: Question): AskedQuestion {
  validate(question)
  return { ...question, options: [...question.options], id: String(question.id ?? newId()) }
}

export function toSeries(questions: readonly Question[]): AskedQuestion[] {
  if (!questions?.length || !questions.map) fail('askAll has no questions')
  if (questions.length > MOST_QUESTIONS) fail(`askAll has ${questions.length} questions; the most is ${MOST_QUESTIONS}`)
  const asked = questions.map(toAsked)
  const ids = new Set<string>()
  const repeated = asked.find(({ id }) => ids.size === ids.add(id).size)
  if (repeated) fail(`the question id "${repeated.id}" is repeated`)
  return asked
}

/** All that the kit reads of a question. A `value` is the host's own, and may be anything. */
const looksOf = (question: AskedQuestion) =>
  JSON.stringify({ ...question, options: question.options.map((option) => ({ ...option, value: 0 })) })

export const areAlike = (a: AskedQuestion, b: AskedQuestion) => looksOf(a) === looksOf(b)
