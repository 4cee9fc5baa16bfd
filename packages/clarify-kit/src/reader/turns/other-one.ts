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
  const evidence = options[other]!.confirm ? 'position' : 'bare-position'
  return choose(listOf(question, settings), { options: [other], rule: 'other-one', evidence }).reading
}
