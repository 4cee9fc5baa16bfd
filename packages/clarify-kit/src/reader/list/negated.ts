import type { Token } from '../text/tokens'
import { afterPhrase, tagsAt } from '../words/word'

/** A negation reaches no further than this many words. */
const REACH = 4

const endsReach = ({ is }: Token) => is.preposition || is.and || is.but

/** Where a negation ends that follows the word at `index`, past that word's own ending. */
export function endOfNegationAfter(tokens: readonly Token[], index: number) {
  const at = index + (tagsAt(tokens, index + 1).inflections ? 2 : 1)
  return tagsAt(tokens, at).negationAfter ? afterPhrase(tokens, at) : undefined
}

/** Whether the word at `index` is denied by one beside it: "no window", "unlike MySQL". */
export function isNegated(tokens: readonly Token[], index: number) {
  if (endOfNegationAfter(tokens, index)) return true
  for (let at = index - 1; at >= Math.max(0, index - REACH); at--) {
    const token = tokens[at]!
    if (/[^\s-]/.test(tokens[at + 1]!.gap) || endsReach(token)) return false
    if (token.is.except || (token.is.negation && !token.is.negationAfter)) return true
  }
  return false
}
