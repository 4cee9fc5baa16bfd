import { NO_TAGS, tag, tagsOf, withTag } from '../text/tags'
import type { List } from '../list/types'
import { asGrammar, followsPause, isLetter, isPadding, isUnknown, tagsAt, toWord, type Word } from './word'

/** One word in its place. `next` is none where punctuation follows. */
interface Place {
  word: Word
  next: Word | undefined
  /** Up to three words before it. */
  before: readonly Word[]
  list: List
}

/** The "one" of "the blue one" is no number, nor is the "1" of "that 1". */
function standIn({ word, next, before }: Place) {
  if (word.number !== 1 || !word.is.numbers) return
  const previous = tagsAt(before, before.length - 1)
  if (previous.item || previous.numberSign) return
  const has = word.is.one ? tagsOf(before) : previous
  const isPointedAt = has.ordinals || has.last || has.top || has.middle || has.other || has.wh || has.pronoun
  const standsIn = word.is.one ? isPointedAt || has.article || has.any : isPointedAt && !next?.content
  if (standsIn) return toWord(word, { key: '', is: tag('one'), content: false })
}

/** "anything but", "any plan but". */
function butAsExcept({ word, before }: Place) {
  if (!word.is.but || followsPause(word)) return
  const { any, all } = tagsOf(before)
  if (any || all) return asGrammar(word, tag('except'))
}

/** "too small" refuses, and "the salad too" does not. */
function tooAsRefusal({ word, next }: Place) {
  if (word.is.too) return asGrammar(word, next && !next.is.polite ? tag('negation') : withTag(tag('filler'), 'also'))
}

/** "the test list first" and "at last" order the work, not the list. */
function positionAsAdverb({ word, next, before }: Place) {
  const previous = before.at(-1)
  const isEdge = word.is.last || (word.is.ordinals && word.number === 1)
  if (!isEdge || !previous || followsPause(word) || next?.is.one || next?.is.item) return
  const isObject =
    previous.content ||
    (previous.is.pronoun && !previous.is.subject && !previous.is.article) ||
    (previous.is.one && !previous.inPhrase)
  if ((isObject && !next?.content) || (previous.is.speaker && !previous.inPhrase)) return asGrammar(word, tag('filler'))
}

/** An article is never followed by these, so an "a" before one is a letter. */
const mayFollowLetter = ({ is }: Word) =>
  is.polite ||
  is.and ||
  is.or ||
  is.but ||
  is.then ||
  is.reason ||
  is.one ||
  is.auxiliary ||
  is.copula ||
  is.suits ||
  is.preposition ||
  is.subject

/** "a" and "I" are letters only where no word of theirs follows: "plan a", but not "plan a trip". */
function grammarAsLetter({ word, next, before, list }: Place) {
  if (word.content || word.inPhrase || !isLetter(word)) return
  const hits = list.index.get(word.key)?.filter(({ name, at }) => name.tokens[at ?? -1]?.content)
  const isMarked = tagsAt(before, before.length - 1).item
  const standsFree = isMarked || !next || (word.is.article ? mayFollowLetter(next) : next.is.polite)
  if (standsFree && (hits?.length || word.is.article)) {
    return toWord(word, { key: word.key, is: NO_TAGS, content: true }, hits)
  }
}

/** "D over E" and "D is better than E" refuse E. "over $300" and "D is more than E" only compare. */
function overAsExcept({ word }: Place, words: readonly Word[], index: number) {
  if (!word.is.over) return
  const named = words.slice(index + 1, index + 4).find((it) => !isPadding(it) && !it.is.over)
  const earlier = words.slice(Math.max(0, index - 7), index).filter(({ is }) => !is.over)
  const { choose, praise } = tagsOf(earlier)
  const isName = named?.is.other || (named?.hits.length && /^\p{L}/u.test(named.key))
  const prefers = choose || praise || earlier.at(-1)?.hits.length
  if (isName && prefers && !earlier.some(isUnknown)) return asGrammar(word, tag('except'))
}

const settlers = [standIn, butAsExcept, tooAsRefusal, positionAsAdverb, grammarAsLetter, overAsExcept]

const mayNeedSettling = ({ is, number, key }: Word) =>
  number === 1 || is.last || is.but || is.too || is.over || key.length === 1

/** Settles the words whose meaning depends on their neighbours. */
export function settle(words: readonly Word[], list: List): readonly Word[] {
  return words.map((word, index) => {
    if (!mayNeedSettling(word)) return word
    const following = words.at(index + 1)
    const next = following && !followsPause(following) ? following : undefined
    const place = { word, next, before: words.slice(Math.max(0, index - 3), index), list }
    for (const settler of settlers) {
      const settled = settler(place, words, index)
      if (settled) return settled
    }
    return word
  })
}
