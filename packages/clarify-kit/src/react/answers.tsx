import type { State } from '../session/state'
import type { Answers, AskedQuestion } from '../session/types'
import type { ClarificationSession } from './useClarificationSession'

function wordsOf({ options }: AskedQuestion, { optionIds, other, note }: Answers[string]) {
  const labels = options.filter(({ id }) => optionIds.includes(id)).map(({ label }) => label)
  return [labels.join(', '), other, note].filter(Boolean).join(' – ')
}

/** What an `askAll` has been told so far, in the order of its questions. */
export function earlierAnswers(session: ClarificationSession) {
  // Not public, but the one source that outlives a reload and has the questions that a "1a 2c" skipped.
  const { questions = [], answers = {} } = (session as Partial<State>).memory?.series ?? {}

  return questions
    .filter(({ id }) => Object.hasOwn(answers, id))
    .map((question) => {
      const key = `answer ${question.id}`
      const title = question.header || question.text
      const words = wordsOf(question, answers[question.id]!)
      const element = (
        <p key={key} data-answer>
          {title && <bdi data-header>{title}</bdi>} <bdi>{words}</bdi>
        </p>
      )
      return { key, kind: 'answer' as const, text: title ? `${title}: ${words}` : words, element }
    })
}
