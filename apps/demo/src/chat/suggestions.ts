import type { SessionState } from 'clarify-kit'
import { trips } from '../workspace/content/trips'
import type { Workspace } from '../workspace/state'

const FIRST = [
  'open links panel',
  'open a trip',
  'open it',
  'sample2 from active',
  'star the samples',
  'delete the draft',
]

const LATER = ['what did you just open?', 'star it', 'undo', 'open a trip', 'open settings', 'switch workspace']

/** Each narrows the trips to a set that still has yesterday's. */
const NARROWING = (trips[1]?.title ?? '')
  .toLowerCase()
  .split(' ')
  .map((word, index) => (index ? `the ${word}s` : `the ${word} ones`))

/** Things worth typing in the session's present state. */
export function suggestionsFor({ status, question }: SessionState, { history }: Workspace): string[] {
  if (status === 'confirming') return ['yes', 'no']
  if (status === 'refining') return ['show more', 'it’s about the budget', 'never mind']
  if (!question) return history.length ? LATER : FIRST

  const count = question.options.length
  if (status === 'selected') {
    const correction = question.final ? 'undo' : count === 2 ? 'the other one' : 'not that'
    return [correction, 'what did you just open?', 'open a trip', 'star the samples', 'delete the draft']
  }
  if (count === 1) return ['yes', 'what is it?', 'never mind']
  if (question.options.every(({ facts }) => facts))
    return [...NARROWING, 'more', 'last week', 'yesterday', 'never mind']
  if (question.multiple) return [count === 2 ? 'both' : 'all but the second', 'the first two', 'hmm', 'never mind']
  return ['the second one', 'hmm', 'not that', 'how do they differ?', 'none of these', 'show me my profile']
}
