import { followsPause, isLetter, isUnknown, tagsAt } from '../words/word'
import type { Finder } from './types'

/** "option b", or a "b" by itself. Where the labels carry letters, those are names and this finds nothing. */
export const findLetter: Finder = (start, { words, list }) => {
  const word = words[start]!
  // In some languages a letter is also a word, which it cannot be when it is all that is said.
  if (!isLetter(word) || !(word.content || (words.length === 1 && list.isMarked))) return
  const isMarked = !!tagsAt(words, start - 1).item
  const next = words.at(start + 1)
  const isInWord = (start > 0 && /^[./-]?$/.test(word.gap)) || /^[./-]?$/.test(next?.gap ?? ' ')
  // "my D drive", "vitamin C".
  const isInPhrase = !followsPause(word) && start > 1 && isUnknown(words[start - 1]) && !tagsAt(words, start - 2).wish
  const hasOwnNoun = (isInPhrase && !isMarked) || (isUnknown(next) && tagsAt(words, start - 1).article)
  const listHasBadges = list.labels.every((label) => label.some((token) => token.content && isLetter(token)))
  if (isInWord || hasOwnNoun || listHasBadges || (word.hits.length && !isMarked && !list.isMarked)) return

  const place = word.key.charCodeAt(0) - 'a'.charCodeAt(0)
  const options = list.shown.slice(place, place + 1)
  if (options.length || isMarked) return { start, end: start + 1, options, form: 'letter', strength: 'explicit' }
}
