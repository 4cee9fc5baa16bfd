import { tag } from '../text/tags'
import { toWord, type Word } from './word'

/** The numbers of "1. the build fails 2. the docs are old" are the person's own, and point at no option. */
export function withoutNumbering(words: readonly Word[]): readonly Word[] {
  const numbering = words.filter(({ is }, index) => {
    const next = is.numbers && words.at(index + 1)
    return next && /^[.)] +$/.test(next.gap) && !next.is.numbers && !next.is.and
  })
  if (numbering.length < 2 || numbering.some(({ number }, index) => number !== index + 1)) return words
  const isNumbering = (word: Word) => numbering[word.number! - 1] === word
  return words.map((word) => (isNumbering(word) ? toWord(word, { key: '', is: tag('filler'), content: false }) : word))
}
