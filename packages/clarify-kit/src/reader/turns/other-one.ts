import type { Question, Reading } from '../../question'
import { choose } from '../choose'
import type { Settings } from '../../session/state'
import { listOf } from './lists'

/** "The other one" of two, after one was picked or suggested. */
export function otherOne(
  question: Question,
  [id, ...more]: readonly string[],
  settings: Settings,
): Reading | undefined {
  const { options } = question
  if (options.length !== 2 || id === undefined || more.length) return
  const other = options.findIndex((option) => option.id !== id)
  const list = listOf(question, settings)
  const doubts = list.stakes.acts.has(other) ? ['the option is an act, and it was not named'] : []
  return choose(list, { options: [other], rule: 'other-one', evidence: 'bare-position', doubts }).reading
}
