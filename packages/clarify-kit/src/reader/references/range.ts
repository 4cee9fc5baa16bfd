import { isPadding } from '../words/word'
import type { Finder } from './types'

/** "1-3", "the second to the fourth". */
export const findRange: Finder = (start, { words, list }) => {
  const from = words[start]!
  if (!from.number || !(from.is.numbers || from.is.ordinals)) return
  const offset = words
    .slice(start + 1, start + 5)
    .findIndex((word) => word.number || !(isPadding(word) || word.is.through))
  const to = words[start + 1 + offset]!
  const between = words.slice(start + 1, start + 1 + offset)
  const isJoined = /^ ?[-–] ?$/.test(to.gap) || between.some(({ is }) => is.through)
  if (offset < 0 || !to.number || to.is.months || !isJoined) return

  const end = start + offset + 2
  const isInList = from.number < to.number && to.number <= list.shown.length && !words[end]?.content
  const options = isInList ? list.shown.slice(from.number - 1, to.number) : []
  return { start, end, options, form: 'range', strength: isInList ? 'explicit' : 'slight', several: true }
}
