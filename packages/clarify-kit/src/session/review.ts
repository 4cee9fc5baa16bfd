import { open } from './lifecycle'
import { answerTo, inPlay, isSameForm } from './series'
import { remember, type Series, type Settings, type State } from './state'
import type { AskedQuestion } from './types'

// How a form is shown: one question at a time, and then a review, which is a list of its answers.

export const reviewIdOf = (questions: Series['questions']) => `${questions[0]!.id}:review`

function answersOf(series: Series, { prompts }: Pick<Settings, 'prompts'>): State['answers'] {
  return inPlay(series).flatMap(({ id, header, text, options }, place) => {
    const answer = answerTo(series, id)
    if (!answer) return []
    const labels = options.filter(({ id }) => answer.optionIds.includes(id)).map(({ label }) => label)
    const words = [...labels, answer.other].filter(Boolean).join(', ')
    const sublabel = words || (answer.skipped ? prompts.skipped : prompts.nothingChosen)
    return { id, label: header?.trim() || text?.trim() || String(place + 1), sublabel, description: answer.note }
  })
}

export function reviewOf(series: Series, settings: Pick<Settings, 'prompts'>): AskedQuestion {
  const { source, expiresAt } = series.questions[0]!
  const options = answersOf(series, settings)
  return { id: reviewIdOf(series.questions), text: settings.prompts.review, options, review: true, source, expiresAt }
}

/** Shows the question with this id, or else the review, with the counters at zero and any earlier answer ticked. */
export function showStep(state: State, series: Series, id: string | undefined, settings: Settings): State {
  const questions = inPlay(series)
  const index = questions.findIndex((it) => it.id === id)
  const question = questions[index] ?? reviewOf(series, settings)
  const opened = open(state, question, settings)
  const shown: State = {
    ...opened,
    attemptCount: 0,
    hesitationCount: 0,
    // Moving on from a question of the same form does not end it.
    settled: isSameForm(state.memory.series, series) ? state.settled : opened.settled,
    selectedIds: answerTo(series, question.id)?.optionIds ?? opened.selectedIds,
    progress: index < 0 || questions.length < 2 ? null : { index, count: questions.length },
    answers: answersOf(series, settings),
  }
  return remember(shown, { series })
}
