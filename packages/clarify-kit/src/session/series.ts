import { open, withSettlement } from './lifecycle'
import { remember, type Series, type Settings, type State } from './state'
import type { Answers } from './types'

const answerTo = ({ answers }: Series, id: string) => (Object.hasOwn(answers, id) ? answers[id] : undefined)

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
  const answered = { ...state, settled }
  return next < 0 ? remember(answered, { series }) : showQuestion(answered, series, next, settings)
}

/** The answers in the order of their questions, if none is missing. */
export function completed(series: Series): Answers | undefined {
  const entries = series.questions.map(({ id }) => [id, answerTo(series, id)] as const)
  return entries.every(([, answer]) => answer) ? (Object.fromEntries(entries) as Answers) : undefined
}
