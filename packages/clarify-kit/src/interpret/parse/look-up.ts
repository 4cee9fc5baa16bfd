import { NO_TAGS, tag, tagsOf, type Tags } from '../../text/tags'
import { recast, toWords } from '../../text/words'
import type { List } from '../list'
import { isLetter, isStray, toReplyWord, wordAfter } from './span'
import type { ReplyWord } from './types'

/** "D over E" and "D is better than E" refuse E. "over $300" and "D is more than E" only compare. */
function prefersToName(words: ReplyWord[], index: number) {
  const before = words.slice(Math.max(0, index - 6), index)
  const name = wordAfter(words, index)
  if (!name?.hits[0]?.name || !/^\p{L}/u.test(name.key) || !before.some(({ hits }) => hits.length)) return false
  const { choose, praise } = tagsOf(before)
  return !before.some(isStray) && (choose || praise || before.at(-1)!.hits.length)
}

/** Settles the words whose meaning depends on their neighbours, or on what was asked. */
function readInPlace(words: ReplyWord[], index: number, list: List) {
  const word = words[index]!
  const { is } = word
  const next = words.at(index + 1)
  const earlier = (): Tags => tagsOf(words.slice(Math.max(0, index - 3), index))
  if (is.one && (earlier().article || earlier().ordinals || earlier().wh)) {
    // The "one" of "the blue one" is no number.
    word.number = undefined
    word.key = ''
  } else if (is.but && !word.gap.trim() && (earlier().any || earlier().all)) {
    // "anything but", "any plan but".
    word.is = tag('except')
  } else if (is.over && prefersToName(words, index)) {
    recast(word, tag('except'), false)
  } else if (isLetter(word) && !word.inPhrase && !word.content) {
    // "a" and "I" are letters only where no word of theirs follows: "plan a", but not "plan a trip".
    const hits = list.index.get(word.key)
    if (hits && (!next || next.is.polite || next.is.or || next.is.and || next.is.one || next.gap.trim())) {
      recast(word, NO_TAGS, true)
      word.hits = hits
    } else if (isStray(next)) word.key = ''
  } else if (list.verbs.length && !word.hits.length) {
    // Where the list was shown for deleting, "delete" chooses, and "open" is another action.
    const isVerb = is.action || (is.stop && next && !next.is.pronoun)
    if (isVerb && list.verbs.some(({ key }) => key === word.key)) recast(word, tag('choose'), false)
    else if (is.open && !tagsOf(list.verbs).open) word.is = tag('action')
  }
}

/** The reply's words, each content word with the options that have it. */
export function lookUp(text: string, list: List): ReplyWord[] {
  const words = toWords(text, list.lexicon).map((word) => {
    const hits = word.content ? list.index.get(word.key) : undefined
    // An emoji or a currency sign counts only where an option has it.
    const isOrnament = !hits && word.content && !/^[\p{L}\d]/u.test(word.text)
    if (isOrnament) recast(word, tag('polite'), false)
    else if (!hits && word.is === NO_TAGS && list.kinds.includes(word.key)) recast(word, tag('filler'), false)
    return toReplyWord(word, hits ?? [])
  })
  for (let index = 0; index < words.length; index++) if (words[index]!.is !== NO_TAGS) readInPlace(words, index, list)
  return words
}
