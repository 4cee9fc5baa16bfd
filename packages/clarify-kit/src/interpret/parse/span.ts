import type { Tags } from '../../text/lexicon'
import type { ReplyWord, Span } from './types'

export const isStray = (word: ReplyWord | undefined) => word?.content && !word.hits.length

export const isLetter = ({ key }: ReplyWord) => /^[a-z]$/.test(key)

/** A word that adds nothing, so that a reply with it is still exactly a label or a position. */
export const isPadding = ({ is }: ReplyWord) =>
  is.article || is.polite || is.filler || is.preposition || is.one || is.item

export function toSpan(words: ReplyWord[]): Span {
  const has: Tags = {}
  let strays = 0
  for (const word of words) {
    for (const tag in word.is) has[tag as keyof Tags] = true
    if (isStray(word)) strays++
  }
  return { words, has, strays }
}

/** Cuts `items` before each one that `startsPart`. */
export function cut<T>(items: T[], startsPart: (item: T, index: number, part: T[]) => unknown): T[][] {
  const parts: T[][] = []
  let part: T[] | undefined
  items.forEach((item, index) => {
    if (!part || startsPart(item, index, part)) parts.push((part = []))
    part.push(item)
  })
  return parts
}
