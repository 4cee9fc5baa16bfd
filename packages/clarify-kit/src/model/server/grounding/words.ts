import { fold } from '../../../reader/text/fold'
import { split } from '../../../reader/text/split'
import { CONJUNCTIONS, GRAMMAR, JOINTS, NEGATIONS } from './common-words'

/** Japanese writes its grammar in hiragana, and negates with an ending. */
const HIRAGANA = /^\p{Script=Hiragana}+$/u
const NEGATIVE_ENDING = /な(?:い|し|く|かっ)|ません|ず(?!つ)/g

export const wordsOf = (text: string) => split(fold(text).replace(NEGATIVE_ENDING, ' not ')).map((piece) => piece.text)

const isFact = (word: string) => !GRAMMAR.has(word) && !HIRAGANA.test(word)
const isClaimed = (word: string) => isFact(word) && !NEGATIONS.has(word)

/** The words of a text that may state a fact. */
export const factsOf = (text: string) => wordsOf(text).filter(isFact)

/** A colon parts nothing: "Projector: no". */
const clausesOf = (text: string) => text.split(/[,.;!?]\s|[\n、。，；]/).map(wordsOf)

/** The facts of each phrase: "leaves", "at noon", "from pier 4". */
export function phrasesOf(text: string): string[][] {
  const phrases: string[][] = []
  for (const words of clausesOf(text)) {
    words.forEach((word, index) => {
      if (!index || JOINTS.has(word) || CONJUNCTIONS.has(word)) phrases.push([])
      if (isClaimed(word)) phrases.at(-1)!.push(word)
    })
  }
  return phrases
}

/**
 * A text's facts, by their place beside a negation. It denies what follows it, or else the fact before it. What else
 * leads up to it is `qualified`: "projector not included" does not affirm a projector.
 */
export function claimsOf(text: string) {
  const claims = { affirmed: [] as string[], qualified: [] as string[], denied: [] as string[] }
  for (const words of clausesOf(text)) {
    const at = words.findIndex((word) => NEGATIONS.has(word))
    const start = at < 0 ? words.length : words.slice(0, at).findLastIndex((word) => CONJUNCTIONS.has(word)) + 1
    const before = words.slice(start, at).filter(isClaimed)
    const after = at < 0 ? [] : words.slice(at).filter(isClaimed)
    claims.affirmed.push(...words.slice(0, start).filter(isClaimed))
    claims.denied.push(...(after.length ? after : before.splice(-1)))
    claims.qualified.push(...before)
  }
  return claims
}

/** The same word, give or take an ending that cannot negate it: "seat" and "seats". A number is only ever itself. */
function isAlike(one: string, other: string) {
  const [short, long] = one.length < other.length ? [one, other] : [other, one]
  if (short.length < 4 || /\d/.test(long)) return one === other
  return long.startsWith(short) && /^(e?[sndr]?|ing|e?st)$/.test(long.slice(short.length))
}

export const isAmong = (words: readonly string[]) => (word: string) => words.some((other) => isAlike(word, other))
