import { GRAMMAR, NEGATIONS } from './common-words'

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** Japanese writes its grammar in hiragana. */
const HIRAGANA = /^\p{Script=Hiragana}+$/u

export function wordsOf(text: string): string[] {
  const segments = segmenter.segment(text.normalize('NFKC').toLowerCase().replaceAll('’', "'"))
  return [...segments].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment)
}

/** The words of a text that may state a fact. */
export const factsOf = (text: string) => wordsOf(text).filter((word) => !GRAMMAR.has(word) && !HIRAGANA.test(word))

/** A text's facts, parted by whether a negation stands before them in their clause. */
export function claimsOf(text: string): { affirmed: string[]; denied: string[] } {
  const clauses = text.split(/[,.;:!?]\s|[()\n]/).map((clause) => {
    const facts = factsOf(clause)
    const at = facts.findIndex((word) => NEGATIONS.has(word))
    return at < 0 ? { affirmed: facts, denied: [] } : { affirmed: facts.slice(0, at), denied: facts.slice(at + 1) }
  })
  return { affirmed: clauses.flatMap(({ affirmed }) => affirmed), denied: clauses.flatMap(({ denied }) => denied) }
}

/** The same word, give or take an ending: "seat" and "seats". A number is only ever itself. */
function isAlike(one: string, other: string) {
  const [short, long] = one.length < other.length ? [one, other] : [other, one]
  if (short.length < 4 || /\d/.test(long)) return one === other
  return long.startsWith(short) && long.length - short.length <= 3
}

export const isAmong = (words: readonly string[]) => (word: string) => words.some((other) => isAlike(word, other))
