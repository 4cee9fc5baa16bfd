import { tagsOf } from '../../text/tags'
import type { Word } from '../../text/words'
import type { Hit } from '../list'
import type { ReplyWord, Span } from './types'

/** Every field is set here, in one order, so that all words of a reply have one shape and stay quick to read. */
export function toReplyWord(
  { text, at, gap, key, is, content, inPhrase, number, minutes }: Word,
  hits: Hit[],
): ReplyWord {
  return {
    text,
    at,
    gap,
    key,
    is,
    content,
    inPhrase,
    number,
    minutes,
    hits,
    completes: undefined,
    quoted: false,
    telling: false,
    mended: undefined,
  }
}

export const isStray = (word: ReplyWord | undefined) => word?.content && !word.hits.length

/** A word that may stand before a clause really starts. */
export const isOpener = ({ is }: ReplyWord) =>
  is.polite || is.pause || is.yes || is.no || is.and || is.or || is.but || is.then || is.correction

export const isLetter = ({ key }: Word) => key.length === 1 && key >= 'a' && key <= 'z'

/** The "one" of "the blue one", which stands for an option and counts nothing. */
export const isStandIn = ({ is, number }: ReplyWord) => is.one && !number

/** A word that adds nothing, so that a reply with it is still exactly a label or a position. */
export const isPadding = ({ is }: ReplyWord) =>
  is.article || is.polite || is.filler || is.preposition || is.one || is.item

/** The word after `index`, not counting its article. */
export const wordAfter = (words: ReplyWord[], index: number) =>
  words.at(index + (words.at(index + 1)?.is.article ? 2 : 1))

export function toSpan(words: ReplyWord[]): Span {
  let strays = 0
  for (const word of words) if (isStray(word)) strays++
  return { words, has: tagsOf(words), strays }
}

/** Cuts `items` before each one that `startsPart`. */
export function cut<T>(items: T[], startsPart: (item: T, index: number, part: T[]) => unknown): T[][] {
  const parts: T[][] = []
  let part: T[] | undefined
  items.forEach((item, index) => {
    if (!part || startsPart(item, index, part)) parts.push((part = [item]))
    else part.push(item)
  })
  return parts
}
