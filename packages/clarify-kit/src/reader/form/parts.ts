import { unfoldOffset } from '../text/fold'
import type { Token } from '../text/tokens'
import { followsPause, isLetter, isOpener } from '../words/word'
import type { Claim } from './claims'
import { isTerm, type Said } from './terms'

/** A stretch of a reply that may be the answer to one question. */
export type Part = readonly Token[]

/** Some tokens as they were typed, with what stands between them, and the quote or sign that opens them. */
export function textOf({ text, tokens }: Said, part: Part) {
  if (!part.length) return ''
  const startOf = ({ at, gap }: Token) =>
    unfoldOffset(
      text,
      at - /(?<![^\s:=])[^\s:=]*$|$/.exec(gap)![0].length * Number(/[\s:=]/.test(gap) || at === gap.length),
    )
  const next = tokens[tokens.indexOf(part.at(-1)!) + 1]
  return text
    .slice(startOf(part[0]!), next && startOf(next))
    .replace(/[\s,;:、，]+$/, '')
    .trim()
}

const isSmallNumber = ({ is, text }: Token) => !!is.numbers && /^\d\d?$/.test(text)

/** The "2" of "2c", "2. Kysely" and "2: my own way". */
export function isNumbering(tokens: readonly Token[], index: number) {
  const next = tokens.at(index + 1)
  return !!next && isSmallNumber(tokens[index]!) && (isLetter(next) ? /^[.:)= -]*$/ : /^ ?[.:)=-] *$/).test(next.gap)
}

/** The numbers of "1a 2c 3 keep it". They open the reply and count upwards. */
export function numberingIn(tokens: readonly Token[], count: number) {
  const found: Token[] = []
  for (const [index, token] of tokens.entries()) {
    const next = tokens.at(index + 1)
    const last = found.at(-1)
    if (!next || !isSmallNumber(token) || token.number! > count || token.number! <= (last?.number ?? 0)) continue
    const standsApart =
      !index || /[\s,]/.test(token.gap) || tokens[index - 1]!.key === '#' || isLetter(tokens[index - 1]!)
    const isInPlace = last
      ? tokens[index - 1] !== last
      : tokens.slice(0, index).every((it) => isOpener(it) || it.is.speaker || it.key === '#')
    const isBare =
      next.gap === ' ' && !next.is.and && !next.is.or && token.number === (last?.number ?? token.number! - 1) + 1
    if (standsApart && isInPlace && (isNumbering(tokens, index) || isBare)) found.push(token)
  }
  const first = tokens.indexOf(found[0]!)
  return found.length > 1 || (first >= 0 && (isNumbering(tokens, first) || tokens[first - 1]?.key === '#')) ? found : []
}

export function cutAt(tokens: readonly Token[], starts: (token: Token, index: number) => unknown): Part[] {
  const parts: Token[][] = []
  tokens.forEach((token, index) =>
    (index && !starts(token, index) ? parts.at(-1)! : (parts[parts.length] = [])).push(token),
  )
  return parts
}

/** Cuts a reply at its pauses and joining words, but never inside a name. "a c b" is three parts. */
export function partsOf(said: Said, claims: readonly Claim[]) {
  const { tokens } = said
  const inside = new Set(claims.flatMap(({ tokens }) => tokens.slice(1)))
  const isShort = (token: Token) =>
    isLetter(token) || isSmallNumber(token) || (!token.inPhrase && (token.is.yes || token.is.no))
  const isRow = tokens.every((token, at) => isShort(token) && !isTerm(said, token, 'question') && (!at || token.gap))
  return cutAt(tokens, (token, index) => {
    const { is, gap, inPhrase } = token
    const joins = (is.and || is.but || isTerm(said, token, 'with')) && !(inPhrase && tokens[index - 1]!.is === is)
    return !inside.has(token) && !gap.includes(':') && (isRow || joins || followsPause(token))
  })
}
