import type { Option, Question } from '../../question/types'
import { validate } from '../../question/validate'
import { runTask } from './ask-model'
import type { Model } from './model'
import { assertModel, assertTimeout, report, type ModelOptions } from './model-options'
import { cuesTask } from './tasks/cues'

/** Their cues take about 1,000 tokens, which leaves a model room to think first. */
const OPTIONS_IN_CALL = 25
const TIMEOUT_MS = 60_000

/**
 * A copy of the question in which each option that had no `cues` has some, written by `model`. Call it once for a list,
 * at best in a build. If the model fails or answers badly, `onError` is told and the question comes back as it was.
 */
export async function writeCues<T>(
  question: Question<T>,
  model: Model,
  { timeoutMs = TIMEOUT_MS, onError }: ModelOptions = {},
): Promise<Question<T>> {
  assertModel(model)
  assertTimeout(timeoutMs)
  validate(question)
  const lacking = question.options.filter(({ cues }) => !cues?.length)
  const written = new Map<Option<T>, Option<T>>()
  try {
    for (let first = 0; first < lacking.length; first += OPTIONS_IN_CALL) {
      const options = lacking.slice(first, first + OPTIONS_IN_CALL)
      const cues = await runTask(model, 'cues', cuesTask(question.text, options), timeoutMs)
      options.forEach((option, index) => written.set(option, { ...option, cues: cues[index] }))
    }
    const withCues = { ...question, options: question.options.map((option) => written.get(option) ?? option) }
    validate(withCues)
    return withCues
  } catch (error) {
    report(error, onError)
    return question
  }
}
