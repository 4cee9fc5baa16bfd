import type { Piece } from './split'
import type { Tags } from './tags'

/** What a piece of text means, whatever the list. */
export interface Meaning {
  /** What it is compared by. */
  readonly key: string
  readonly is: Tags
  /** It may say which option is meant, unlike a word of grammar or courtesy. */
  readonly content: boolean
  readonly number?: number
  /** For a time of day, the minutes since midnight. */
  readonly minutes?: number
}

/** A canonical token. Replies and labels are both made of these. */
export interface Token extends Piece, Meaning {
  /** It is one of several words of a locale's phrase. */
  readonly inPhrase: boolean
}

/** Every field is set here, in one order, so that all tokens have one shape and stay quick to read. */
export function toToken(
  { text, at, gap }: Piece,
  { key, is, content, number, minutes }: Meaning,
  inPhrase = false,
): Token {
  return { text, at, gap, key, is, content, number, minutes, inPhrase }
}

export const startsWithDigit = (text: string) => text.charCodeAt(0) >= 48 && text.charCodeAt(0) <= 57

export const isCurrency = (token: Token | undefined) => !!token && (!!token.is.currency || /^\p{Sc}$/u.test(token.key))

const SIGNS: Record<string, string> = { usd: '$', gbp: '£' }

/** What a currency is compared by: "USD" is "$". */
export const signOf = ({ key }: Token) => SIGNS[key] ?? key

/** Some tokens as they were typed, but folded. */
export const spellingOf = (tokens: readonly Token[]) =>
  tokens.reduce((all, { gap, text }) => (all ? all + gap + text : text), '')
