import type { SessionState } from 'clarify-kit'

const FIRST = [
  'open links panel',
  'open workspace',
  'open it',
  'sample2 from active',
  'star the samples',
  'delete the draft',
]

const LATER = ['what did you just open?', 'star it', 'open settings', 'switch workspace', 'open links panel']

/** Things worth typing in the session's present state. */
export function suggestionsFor({ status, question }: SessionState, hasResult: boolean): string[] {
  if (status === 'confirming') return ['yes', 'no']
  if (status === 'refining') return ['show more', 'it’s about the budget', 'never mind']
  if (!question) return hasResult ? LATER : FIRST

  const count = question.options.length
  if (status === 'selected') {
    const correction = question.multiple || count === 1 ? [] : [count === 2 ? 'the other one' : 'not that']
    return [...correction, 'what did you just open?', 'open workspace', 'star the samples', 'delete the draft']
  }
  if (question.multiple) return [count === 2 ? 'both' : 'all but the second', 'the first two', 'hmm', 'never mind']
  if (count === 1) return ['yes', 'what is it?', 'never mind']
  return ['the second one', 'hmm', 'not that', 'how do they differ?', 'none of these', 'show me my profile']
}
