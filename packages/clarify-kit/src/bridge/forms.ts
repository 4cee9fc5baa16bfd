import { reviewIdOf } from '../session/review'
import type { Answers, AskedQuestion } from '../session/types'
import type { ToolAnswer } from './contract'
import type { Entry } from './state'

// A call that is asked as a form: its answers stay with the session until they are sent.

type Questions = readonly AskedQuestion[]

export const isForm = (questions: Questions) =>
  questions.some(({ input, skippable }, place) => place || input || skippable)

/** The ids of all that some questions may show, their review included. */
export const listIdsOf = (questions: Questions) =>
  questions.flatMap(({ id }, place) => (place ? id : [id, reviewIdOf(questions)]))

export const idsAndLabels = (options: readonly ToolAnswer['options'][number][]) =>
  options.map(({ id, label }) => ({ id, label }))

export const toolAnswers = (questions: Questions, answers: Answers) =>
  questions.map(({ id, text = '', options }): ToolAnswer => {
    const { optionIds, ...words } = answers[id] ?? { optionIds: [] as string[], unanswered: true as const }
    return { question: text, options: idsAndLabels(options.filter(({ id }) => optionIds.includes(id))), ...words }
  })

/** The answers that an interrupted call's result has told the agent. */
function answersIn(result: unknown, questions: Questions): Answers {
  const told = (Object(result).answers ?? []) as ToolAnswer[]
  const entries = questions.flatMap(({ id }, place) => {
    const { options, unanswered, other, note, skipped } = told[place] ?? {}
    return options && !unanswered ? [[id, { optionIds: options.map(({ id }) => id), other, note, skipped }]] : []
  })
  return Object.fromEntries(entries)
}

/** For the result of a call that is interrupted. */
export const soFar = ({ questions, answers = {} }: Entry) =>
  Object.keys(answers).length ? { answers: toolAnswers(questions, answers) } : undefined

/** Answers as a user message, a line each. */
export function inWords(answers: readonly ToolAnswer[]) {
  const lineOf = ({ question, options, other, note, skipped }: ToolAnswer) => {
    const answer = [...options.map(({ label }) => label), other].filter(Boolean).join('; ')
    return `${question} ${answer || (skipped ? '(skipped)' : '(none)')}${note ? ` (${note})` : ''}`.trim()
  }
  return answers.flatMap((answer) => (answer.unanswered ? [] : lineOf(answer))).join('\n')
}

/** What an agent reads beside a message that interrupts its form. */
export const asideOf = (answers?: readonly ToolAnswer[]) => (answers ? `\n\nAnswers so far:\n${inWords(answers)}` : '')

const lookOf = ({ text, options, input, multiple, min, max }: AskedQuestion) =>
  JSON.stringify([text, idsAndLabels(options), input, multiple, min, max])

/** The answers that a form has from an unfinished one with the same questions. Undefined if they have none in common. */
export function carriedOver(questions: Questions, earlier: Entry | undefined, result: unknown): Answers | undefined {
  if (!earlier || !isForm(earlier.questions) || Object.keys(earlier.picks).length) return
  const answers = earlier.answers ?? answersIn(result, earlier.questions)
  const unused = [...earlier.questions]
  const pairs = questions.flatMap((question) => {
    const place = unused.findIndex((it) => lookOf(it) === lookOf(question))
    return place < 0 ? [] : [[question.id, answers[unused.splice(place, 1)[0]!.id]!] as const]
  })
  return pairs.length ? Object.fromEntries(pairs.filter(([, answer]) => answer)) : undefined
}
