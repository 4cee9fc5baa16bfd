import { unfoldOffset } from '../text/fold'
import type { Token } from '../text/tokens'
import { followsPause, isLetter, isOpener } from '../words/word'
import type { Claim } from './claims'
import { isTerm, type Said } from './terms'

/** A stretch of a reply that may be the answer to one question. */
export type Part = readonly Token[]

export const followsColon = (token: Token | undefined) => !!token && /[:=]/.test(token.gap + token.key)

/** A quote, a bracket or a slash that stands after a space belongs to the word that it opens. */
function startOf({ at, gap }: Token, text: string) {
  const signs = at === gap.length ? gap.trimStart() : (/[\s:=]([^\s:=]*)$/.exec(gap)?.[1] ?? '')
  return unfoldOffset(text, at - signs.length)
}

/** Some tokens as they were typed, with what stands between them. */
export function textOf({ text, tokens }: Said, part: Part) {
  if (!part.length) return ''
  const next = tokens[tokens.indexOf(part.at(-1)!) + 1]
  const typed = text.slice(startOf(part[0]!, text), next && startOf(next, text)).trim()
  return typed.replace(/[,;:、，]$/, '').trim()
}

const isSmallNumber = ({ is, text }: Token) => !!is.numbers && /^\d\d?$/.test(text)

/** The "2" of "2c", "2. Kysely", "2: my own way" and "#2". */
function isNumbering(tokens: readonly Token[], index: number) {
  const next = tokens[index + 1]!
  return tokens[index - 1]?.key === '#' || (isLetter(next) ? /^[.:)= -]*$/ : /^ ?[.:)=-] *$/).test(next.gap)
}

/** The numbers of "1a 2c 3 keep it". They open the reply and count upwards. */
export function numberingIn(tokens: readonly Token[], count: number) {
  const found: number[] = []
  const leadsIn = (token: Token) => isOpener(token) || token.is.speaker || token.key === '#'
  for (const [index, token] of tokens.slice(0, -1).entries()) {
    const [before, next] = [tokens[index - 1], tokens[index + 1]!]
    const last = tokens[found.at(-1) ?? -1]
    if (!isSmallNumber(token) || token.number! > count || token.number! <= (last?.number ?? 0)) continue
    const standsApart = !before || /[\s,]/.test(token.gap) || before.key === '#' || isLetter(before)
    const isInPlace = last ? before !== last : tokens.slice(0, index).every(leadsIn)
    const countsOn = next.gap === ' ' && !next.is.and && !next.is.or && (!last || token.number === last.number! + 1)
    if (standsApart && isInPlace && (isNumbering(tokens, index) || countsOn)) found.push(index)
  }
  const isList = found.length > 1 || found.some((index) => isNumbering(tokens, index))
  return isList ? found.map((index) => tokens[index]!) : []
}

export function cutAt(tokens: readonly Token[], starts: (token: Token, index: number) => unknown): Part[] {
  const parts: Token[][] = []
  for (const [index, token] of tokens.entries()) {
    if (!index || starts(token, index)) parts.push([])
    parts.at(-1)!.push(token)
  }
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
