import { afterPhrase } from '../words/word'
import type { Finder } from './types'

/** "your recommendation", "you decide". */
export const findRecommendation: Finder = (start, { words, list }) => {
  const { is } = words[start]!
  if (!is.recommended && !is.defers) return
  const end = afterPhrase(words, start)
  return { start, end, options: list.recommended, form: 'recommendation', strength: 'explicit' }
}
