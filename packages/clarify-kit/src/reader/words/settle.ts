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
  if (word.is.too)
    return asGrammar(word, next && !next.is.polite ? withTag(word.is, 'negation') : withTag(tag('filler'), 'also'))
}

/** "the test list first" and "at last" order the work, not the list. */
function positionAsAdverb({ word, next, before }: Place) {
  const previous = before.at(-1)
  const isEdge = word.is.last || (word.is.ordinals && word.number === 1)
  if (!isEdge || !previous || next?.is.one) return
  const isObject = previous.content || (previous.is.pronoun && !previous.is.article)
  if ((isObject && !next?.content) || previous.is.speaker) return asGrammar(word, withTag(tag('filler'), 'indirect'))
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
  if (word.content || word.inPhrase || !(isLetter(word) || word.is.filler)) return
  const hits = list.index.get(word.key)?.filter(({ name, at }) => name.tokens[at ?? -1]?.content)
  const isMarked = tagsAt(before, before.length - 1).item
  const standsFree = isMarked || !next || (word.is.article || word.is.filler ? mayFollowLetter(next) : next.is.polite)
  if (standsFree && (hits?.length || word.is.article)) {
    return toWord(word, { key: word.key, is: NO_TAGS, content: true }, hits)
  }
}

/** "D over E", "D is better than E" and "I prefer D to E" refuse E. "over $300" and "D is more than E" only compare. */
function overAsExcept({ word }: Place, words: readonly Word[], index: number) {
  if (!word.is.over && !word.is.through) return
  const named = words.slice(index + 1, index + 4).find((it) => (!isPadding(it) && !it.is.over) || it.hits.length)
  const earlier = words.slice(Math.max(0, index - 7), index).filter(({ is }) => !is.over)
  const { choose, praise, favours } = tagsOf(earlier)
  const isName = named?.is.other || (named?.hits.length && /^\p{L}/u.test(named.key))
  const hasWinner = earlier.some(({ hits, is }) => hits.length || is.filler || is.ordinals || is.numbers)
  const prefers = word.is.over ? choose || praise || earlier.at(-1)?.hits.length : favours && !earlier.at(-1)!.is.choose
  if (isName && prefers && (hasWinner || !word.is.preposition) && !earlier.some(isUnknown))
    return asGrammar(word, tag('except'))
}

/** The "si" of "sí, gracias" agrees, and that of "si hay" supposes. */
function yesOrCondition({ word, next }: Place) {
  if (!word.is.yes || !word.is.condition) return
  const supposes = next && !next.hits.length && !(next.is.polite || next.is.yes || next.is.askedVerb)
  return asGrammar(word, tag(supposes ? 'condition' : 'yes'))
}

/** The "n" of "maple n cedar". */
function letterAsAnd({ word, next, before }: Place) {
  if (word.is.no && isLetter(word) && next && before.length && !followsPause(word)) return asGrammar(word, tag('and'))
}

/** The "no" of "ticket no 2041". */
function noAsNumberSign({ word, next, before, list }: Place) {
  const noun = before.at(-1)
  const isNoun = noun && (noun.is.askedNoun || noun.hits.length >= list.labels.length) && !followsPause(word)
  if (word.is.no && isNoun && next?.is.numbers && next.hits.length) return asGrammar(word, tag('numberSign'))
}

/** In a list for destroying, to keep an option is to refuse it. */
function keepingAsRefusal({ word, next, list }: Place) {
  if (
    word.is.keeps &&
    isUnknown(word) &&
    list.stakes.destroys &&
    next &&
    !next.is.filler &&
    (list.asked.destroys || list.labels.length < 3)
  )
    return asGrammar(word, withTag(tag('negation'), 'keeps'))
}

const settlers = [
  standIn,
  butAsExcept,
  tooAsRefusal,
  positionAsAdverb,
  grammarAsLetter,
  overAsExcept,
  yesOrCondition,
  letterAsAnd,
  noAsNumberSign,
  keepingAsRefusal,
]

/** Settles the words whose meaning depends on their neighbours. */
export function settle(words: readonly Word[], list: List): readonly Word[] {
  return words.map((word, index) => {
    if (word.is === NO_TAGS) return word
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
