import type { Locale } from '../../locales/types'
import { NO_TAGS, type Tags } from '../../text/tags'
import type { ReplyWord, Span } from '../parse/types'
import type { Fit } from './fits'

/** An option's words in a clause, with what stands around them. */
export interface Mention {
  fit: Fit
  words: ReplyWord[]
  has: Tags
  /** The content words of the clause that the option does not explain. */
  left: ReplyWord[]
  /** Where its first and last word stand. */
  first: number
  last: number
  /** Where the word before it stands, not counting its article. */
  beforeAt: number
  before: Tags
  after: Tags
  /** Its words that a sentence would not hold by chance. */
  telling: ReplyWord[]
  /** It has several such words, or a number: "Panel D" and "7:30", but not "live". */
  isDistinct: boolean
  /** The clause has a word of choosing or of approval. */
  isChosen: boolean | undefined
  /** That word is right beside it. */
  isChosenOutright: boolean | undefined
  pastEnding: string | undefined
}

/** A word that a sentence may hold by chance. A time or a long number is never one. */
export const isCommon = ({ is, content, telling, key }: ReplyWord) =>
  !(content || telling) || is.everyday || is.months || is.command || (is.numbers && key.length < 3)

export const tagsAt = (words: ReplyWord[], index: number) =>
  index >= 0 && index < words.length ? words[index]!.is : NO_TAGS

export const isLeft = ({ left, words }: Mention, index: number) => index >= 0 && left.includes(words[index]!)

export function toMention({ words, has }: Span, fit: Fit, left: ReplyWord[], locale: Locale): Mention {
  const first = words.indexOf(fit.words[0]!)
  const last = words.indexOf(fit.words.at(-1)!)
  const beforeAt = first - (tagsAt(words, first - 1).article ? 2 : 1)
  const before = tagsAt(words, beforeAt)
  const after = tagsAt(words, last + 1)
  const telling = fit.words.filter((word) => !isCommon(word))
  return {
    fit,
    words,
    has,
    left,
    first,
    last,
    beforeAt,
    before,
    after,
    telling,
    isDistinct: telling.length > 1 || telling.some(({ text }) => text < 'a') || fit.words.some(({ is }) => is.numbers),
    isChosen: has.choose || has.praise,
    isChosenOutright: before.choose || after.praise || ((after.auxiliary || after.copula) && has.praise),
    pastEnding: locale.words.pastEnding,
  }
}
