import { toWords } from '../../text/words'
import type { List } from '../list'
import { isStray } from './span'
import type { ReplyWord } from './types'

/** The reply's words, each content word with the options that have it. */
export function lookUp(text: string, list: List): ReplyWord[] {
  const words = toWords(text, list.lexicon) as ReplyWord[]
  for (const word of words) {
    word.hits = (word.content && list.index.get(word.key)) || []
    // An emoji or a currency sign counts only where an option has it.
    if (isStray(word) && !/[\p{L}\d]/u.test(word.text)) Object.assign(word, { content: false, is: { polite: true } })
  }
  words.forEach((word, index) => {
    const next = words[index + 1]
    const earlier = words.slice(Math.max(0, index - 3), index)
    if (word.is.one && earlier.some(({ is }) => is.article || is.ordinals || is.wh)) {
      // The "one" of "the blue one" is no number.
      word.number = undefined
      word.key = ''
    } else if (/^[a-z]$/.test(word.text) && !word.content && !word.inPhrase) {
      // "a" and "I" are letters only where no word of theirs follows: "plan a", but not "plan a trip".
      const isLetter = !next || next.is.polite || next.is.or || next.is.and || next.is.one || next.gap.trim()
      const hits = list.index.get(word.key)
      if (isLetter && hits) Object.assign(word, { content: true, is: {}, hits })
      else if (isStray(next)) word.key = ''
    }
  })
  return words
}
