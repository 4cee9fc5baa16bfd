import { isCurrency, signOf, type Token } from '../text/token'
import { tagsAt } from '../words/word'

/** "$1,200", "18,50 €", or a plain number. Three digits after a dot are thousands, in any language. */
export function amountAt(tokens: readonly Token[], start: number) {
  const first = isCurrency(tokens[start]) ? start + 1 : start
  if (!tagsAt(tokens, first).numbers) return
  const hasUnit = first === start && isCurrency(tokens.at(first + 1))
  return {
    value: parseFloat(tokens[first]!.key.replace(/^([1-9]\d{0,2})\.(?=\d{3})/, '$1')),
    end: first + (hasUnit ? 2 : 1),
    currency: first > start ? signOf(tokens[start]!) : hasUnit ? signOf(tokens[first + 1]!) : undefined,
  }
}

/** The first amount of money in a label or a sublabel. One with its sign in front counts before one with it behind. */
export function priceIn(tokens: readonly Token[]) {
  const signAt = tokens.findIndex(isCurrency)
  if (signAt < 0) return
  return amountAt(tokens, signAt) ?? (signAt ? amountAt(tokens, signAt - 1) : undefined)
}
