import { GRAMMAR } from './common-words'

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** Japanese writes its grammar in hiragana. */
const HIRAGANA = /^\p{Script=Hiragana}+$/u

export function wordsOf(text: string): string[] {
  const segments = segmenter.segment(text.normalize('NFKC').toLowerCase().replaceAll('’', "'"))
  return [...segments].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)
}

/** The words of a text that may state a fact. */
export const factsOf = (text: string) => wordsOf(text).filter((word) => !GRAMMAR.has(word) && !HIRAGANA.test(word))

/** The same word, give or take an ending: "seat" and "seats". A number is only ever itself. */
function isAlike(one: string, other: string) {
  const [short, long] = one.length < other.length ? [one, other] : [other, one]
  if (short.length < 4 || /\d/.test(long)) return one === other
  return long.startsWith(short) && long.length - short.length <= 3
}

export const isAmong = (words: readonly string[]) => (word: string) => words.some((other) => isAlike(word, other))
