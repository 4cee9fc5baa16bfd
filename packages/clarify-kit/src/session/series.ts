import type { Answer } from './form-types'
import type { Series, State } from './state'
import type { Turn } from './turn'
import type { Answers, AskedQuestion, Verdict } from './types'

// A form's questions and answers, apart from how they are shown.

export const answerTo = ({ answers }: Series, id: string) => (Object.hasOwn(answers, id) ? answers[id] : undefined)

export const hasAnswers = (series: Series | null) => !!series && Object.keys(series.answers).length > 0

/** A question's options may grow, so a form is known by its first id. */
export const isSameForm = (a: Series | null, b: Series) => a?.questions[0]!.id === b.questions[0]!.id

export const isReviewed = ({ review, questions }: Series) => review ?? questions.length > 1

/** The questions that no answer has ruled out. */
export function inPlay(series: Series) {
  const ruledOut = new Set<string>()
  return series.questions.filter(({ id, when }) => {
    const earlier = when && answerTo(series, when.questionId)
    const isMissed = earlier && !earlier.optionIds.some((it) => when.optionIds.includes(it))
    if (isMissed || (when && ruledOut.has(when.questionId))) ruledOut.add(id)
    return !ruledOut.has(id)
  })
}

export const firstUnanswered = (series: Series) => inPlay(series).find(({ id }) => !answerTo(series, id))

/** The form with more answers, and without those that are now ruled out. */
export function withAnswers(series: Series, given: Answers | undefined): Series {
  const merged = { ...series, answers: { ...series.answers, ...given } }
  return series.questions.some(({ when }) => when) ? { ...series, answers: inOrder(merged) } : merged
}

/** The answers of the questions in play, in their order. */
const inOrder = (series: Series): Answers =>
  Object.fromEntries(inPlay(series).flatMap(({ id }) => (answerTo(series, id) ? [[id, series.answers[id]!]] : [])))

/** The answers that a turn delivers: it sends the review, or gives the last answer of a form that has none. */
export function deliveredBy({ verdict, answers }: Turn, before: Series) {
  if (verdict.kind !== 'submit' && (!answers || isReviewed(before))) return
  const series = withAnswers(before, answers)
  if (!firstUnanswered(series)) return inOrder(series)
}

/** What the open question can be answered with, with no typing: its earlier value, or a field's default. */
export const keptValueOf = ({ question, memory: { series } }: State) =>
  (series && answerTo(series, question!.id))?.other ?? question!.input?.default

/** The answer that a verdict gives, if it gives one. */
function answerOf(verdict: Verdict, text: string): Answer | undefined {
  const note = verdict.rest ? { note: verdict.rest } : {}
  if (verdict.kind === 'select') return { optionIds: [verdict.optionId], ...note }
  if (verdict.kind === 'select-many') return { optionIds: verdict.optionIds, ...note }
  if (verdict.kind === 'other') return { optionIds: [], other: text }
  if (verdict.kind === 'skip') return { optionIds: [], skipped: true, ...note }
}

/** A changed answer keeps its note, unless that told of a field's old value. Ticks keep the own words beside them. */
export function changed(series: Series, { id, multiple, input }: AskedQuestion, answer: Answer): Answer {
  const { other, note } = answerTo(series, id) ?? {}
  const notes = [...new Set([input && note?.includes(other!) ? '' : note, answer.note])].filter(Boolean).join('\n')
  return { ...(other && multiple && answer.optionIds[0] && { other }), ...answer, ...(notes && { note: notes }) }
}

/** In a form, what a turn says to the open question is kept as its answer. */
export function inSeries({ memory, question, suggestedIds, selectedIds }: State, turn: Turn, text: string): Turn {
  const isOwn = memory.series && !turn.answers && !turn.opens && !turn.corrects
  const answer = isOwn && answerOf(turn.verdict, turn.ownAnswer ?? text)
  if (!answer) return turn
  if (answer.other && question!.multiple) answer.optionIds = [...selectedIds]
  const held = answer.optionIds.includes(suggestedIds[0]!) && memory.guess?.rest
  if (held) answer.note = answer.note ? `${held}\n${answer.note}` : held
  return { ...turn, answers: { [question!.id]: changed(memory.series!, question!, answer) } }
}
