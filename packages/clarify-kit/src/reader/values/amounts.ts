import type { Token } from '../text/tokens'
import { tagsAt } from '../words/word'

const isCurrency = (token: Token | undefined) => !!token && (!!token.is.currency || /^\p{Sc}$/u.test(token.key))

/** "$1,200", "18,50 €", or a plain number. Three digits after a dot or a comma are thousands, in any language. */
export function amountAt(tokens: readonly Token[], start: number) {
  const first = isCurrency(tokens[start]) ? start + 1 : start
  if (!tagsAt(tokens, first).numbers) return
  const { text, number } = tokens[first]!
  const hasCents = tagsAt(tokens, first + 1).numbers && tokens[first + 1]!.gap === ','
  const whole = /^\d/.test(text) ? text.replace(/[.,](?=\d{3})/g, '') : String(number)
  const last = hasCents ? first + 1 : first
  const hasUnit = first === start && isCurrency(tokens.at(last + 1))
  return {
    value: parseFloat(hasCents ? `${whole}.${tokens[last]!.text}` : whole),
    end: last + (hasUnit ? 2 : 1),
    isMoney: first > start || hasUnit,
  }
}

/** The first amount of money in a label or a sublabel. One with its sign in front counts before one with it behind. */
export function priceIn(tokens: readonly Token[]) {
  const signAt = tokens.findIndex(isCurrency)
  if (signAt < 0) return
  const starts = [signAt, signAt - 2, signAt - 1].filter((start) => start >= 0)
  const amounts = starts.map((start) => amountAt(tokens, start))
  return amounts.find((amount, index) => amount?.isMoney && (index === 0 || amount.end === signAt + 1))?.value
}
