import type { Token } from '../text/tokens'

/** A negation reaches no further than this many words. */
const REACH = 4

const endsReach = ({ is }: Token) => is.preposition || is.and || is.but

/** Whether the word at `index` is denied by one beside it: "no window", "unlike MySQL". */
export function isNegated(tokens: readonly Token[], index: number) {
  if (tokens.at(index + 1)?.is.negationAfter) return true
  for (let at = index - 1; at >= Math.max(0, index - REACH); at--) {
    const token = tokens[at]!
    if (/[^\s-]/.test(tokens[at + 1]!.gap) || endsReach(token)) return false
    if (token.is.except || (token.is.negation && !token.is.negationAfter)) return true
  }
  return false
}
