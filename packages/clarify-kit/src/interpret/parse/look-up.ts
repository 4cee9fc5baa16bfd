import { toWords } from '../../text/words'
import type { List } from '../list'
import { isLetter, isStray } from './span'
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
    const { is } = word
    const next = words[index + 1]
    const earlier = words.slice(Math.max(0, index - 3), index)
    if (is.one && earlier.some((it) => it.is.article || it.is.ordinals || it.is.wh)) {
      // The "one" of "the blue one" is no number.
      word.number = undefined
      word.key = ''
    } else if (is.but && !word.gap.trim() && earlier.some((it) => it.is.any || it.is.all)) {
      // "anything but", "any plan but".
      word.is = { except: true }
    } else if (isLetter(word) && !word.content && !word.inPhrase) {
      // "a" and "I" are letters only where no word of theirs follows: "plan a", but not "plan a trip".
      const hits = list.index.get(word.key)
      const endsName = !next || next.is.polite || next.is.or || next.is.and || next.is.one || next.gap.trim()
      if (endsName && hits) Object.assign(word, { content: true, is: {}, hits })
      else if (isStray(next)) word.key = ''
    } else if (list.verbs.length && !word.hits.length) {
      // Where the list was shown for deleting, "delete" chooses, and "open" is another action.
      const isAsked =
        (is.action || (is.stop && next && !next.is.pronoun)) && list.verbs.some(({ key }) => key === word.key)
      if (isAsked) Object.assign(word, { content: false, is: { choose: true } })
      else if (is.open && !list.verbs.some((verb) => verb.is.open)) word.is = { open: true, action: true }
    }
  })
  return words
}
