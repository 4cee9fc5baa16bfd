import { withPicks } from './earlier'
import { open } from './lifecycle'
import { remember, withSettlement, type Series, type Settings, type State } from './state'
import type { Turn } from './turn'
import type { Answers, Verdict } from './types'

export type Answer = Answers[string]

export const answerTo = ({ answers }: Series, id: string) => (Object.hasOwn(answers, id) ? answers[id] : undefined)

/** Shows one question of a series, with the counters at zero and any earlier answer to it ticked. */
export function showQuestion(state: State, series: Series, index: number, settings: Settings): State {
  const question = series.questions[index]!
  const opened = open(state, question, settings)
  const shown: State = {
    ...opened,
    attemptCount: 0,
    hesitationCount: 0,
    // Moving on from a question of the same series does not end it.
    settled: state.memory.series?.questions === series.questions ? state.settled : opened.settled,
    selectedIds: question.multiple ? (answerTo(series, question.id)?.optionIds ?? []) : [],
    progress: { index, count: series.questions.length },
  }
  return remember(shown, { series })
}

/** Takes some answers, and shows the first question that still lacks one. After the last, the series is over. */
export function withAnswers(state: State, given: Answers, settings: Settings): State {
  const { questions, answers: earlier } = state.memory.series!
  const series = { questions, answers: { ...earlier, ...given } }
  const settled = Object.entries(given).reduce((all, [id, it]) => withSettlement(all, id, it.optionIds), state.settled)
  const next = questions.findIndex(({ id }) => !answerTo(series, id))
  const answered = withPicks(
    { ...state, settled },
    state.memory.picks.filter(({ question }) => question.provisional),
  )
  return next < 0 ? remember(answered, { series }) : showQuestion(answered, series, next, settings)
}

/** The answers in the order of their questions, if none is missing. */
export function completed(series: Series): Answers | undefined {
  const entries = series.questions.map(({ id }) => [id, answerTo(series, id)] as const)
  return entries.every(([, answer]) => answer) ? (Object.fromEntries(entries) as Answers) : undefined
}

/** The answer that a verdict gives, if it gives one. */
export function answerOf(verdict: Verdict, text: string): Answer | undefined {
  const note = verdict.rest ? { note: verdict.rest } : {}
  if (verdict.kind === 'select') return { optionIds: [verdict.optionId], ...note }
  if (verdict.kind === 'select-many') return { optionIds: verdict.optionIds, ...note }
  if (verdict.kind === 'other') return { optionIds: [], other: text }
}

/** In a series, a pick or an own answer is kept with its note until the last question is answered. */
export function inSeries({ memory, question, suggestedIds }: State, turn: Turn, text: string): Turn {
  const isOwn = memory.series && !turn.answers && !turn.opens && !turn.corrects
  const answer = isOwn && answerOf(turn.verdict, turn.ownAnswer ?? text)
  if (!answer) return turn
  const earlier = answerTo(memory.series!, question!.id)
  const kept = earlier?.optionIds.join() === answer.optionIds.join() ? earlier.note : undefined
  const held = answer.optionIds.includes(suggestedIds[0]!) ? memory.guess?.rest : undefined
  const note = [...new Set([kept, held, answer.note])].filter(Boolean).join('\n')
  return { ...turn, answers: { [question!.id]: note ? { ...answer, note } : answer } }
}
