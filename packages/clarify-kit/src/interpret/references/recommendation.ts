import type { Finder } from './types'

/** "your recommendation", "you decide". */
export const findRecommendation: Finder = (start, { words, list }) => {
  const { is, inPhrase } = words[start]!
  if (!is.recommended && !is.defers) return
  let end = start + 1
  while (inPhrase && words[end]?.is === is) end++
  return { start, end, options: list.recommended, form: 'recommendation', strength: 'explicit' }
}
