import type { Token } from '../text/tokens'
import { endOfNegationAfter } from '../list/negated'
import type { Hit, Name } from '../list/types'
import { followsPause, isPadding, tagsAt, type Word } from '../words/word'
import type { Likeness, Span } from './types'

/** How well one name explains a stretch of the reply. Its span takes in the words of grammar that the name has. */
export interface Fit extends Span, Pick<Likeness, 'isWhole' | 'named'> {
  readonly name: Name
  /** The first and the last place in the name that the words reach. */
  readonly from: number
  readonly to: number
  readonly score: number
}

/** A word of the name counts for most, then one of the sublabel. The last two only break ties. */
const SCORES = { named: 10, described: 9, whole: 3, grammar: 2 }

/** A word's hits in one name. Hits are in the order of their names, so a long list needs no scan. */
export function hitsIn({ hits }: Word, { order }: Name): readonly Hit[] {
  let low = 0
  for (let high = hits.length; low < high;) {
    const middle = (low + high) >> 1
    if (hits[middle]!.name.order < order) low = middle + 1
    else high = middle
  }
  let end = low
  while (end < hits.length && hits[end]!.name.order === order) end++
  return hits.slice(low, end)
}

export const isSameWord = (typed: Token | undefined, meant: Token | undefined) =>
  !!typed && !!meant && typed.key === meant.key

/** A pause that the name does not have parts it: "no, thanks" is not "No thanks". */
export const keepsPace = (typed: Token, meant: Token) => !followsPause(typed) || meant.gap.trim() !== ''

/** How many words of grammar next to `index`, going in `step`'s direction, are as the name has them next to `at`. */
function quotedBeside(words: readonly Word[], index: number, { tokens }: Name, at: number, step: 1 | -1) {
  let count = 0
  let telling = 0
  const room = step > 0 ? Math.min(words.length - index, tokens.length - at) - 1 : Math.min(index, at)
  for (let offset = step; count < room && isSameWord(words[index + offset], tokens[at + offset]); offset += step) {
    const later = step > 0 ? offset : offset + 1
    if (words[index + offset]!.hits.length || !keepsPace(words[index + later]!, tokens[at + later]!)) break
    count++
    const reachesEdge = at + offset === 0 || at + offset === tokens.length - 1
    if (reachesEdge || !isPadding(words[index + offset]!) || words[index + offset]!.is.possessive) telling = count
  }
  return telling
}

/** The "without" of "without a window", where the option says "no window". */
function negationBefore(words: readonly Word[], start: number) {
  const at = start - (tagsAt(words, start - 1).article ? 2 : 1)
  return tagsAt(words, at).negation || tagsAt(words, at).except ? at : start
}

export function fitOf(name: Name, words: readonly Word[], span: Span): Fit {
  const { tokens } = name
  const places: number[] = []
  let named = 0
  let described = 0
  for (let index = span.start; index < span.end; index++) {
    const hits = hitsIn(words[index]!, name)
    const known = places.length
    for (const { at } of hits) if (at !== undefined && !places.includes(at)) places.push(at)
    if (places.length > known) named++
    else if (hits.length && hits[0]!.at === undefined) described++
  }

  const firstHit = hitsIn(words[span.start]!, name)[0]!
  const lastAt = hitsIn(words[span.end - 1]!, name).findLast(({ at }) => at !== undefined)?.at
  const left = firstHit.at === undefined ? 0 : quotedBeside(words, span.start, name, firstHit.at, -1)
  const right = lastAt === undefined ? 0 : quotedBeside(words, span.end - 1, name, lastAt, 1)
  const from = Math.min(...places, (firstHit.at ?? Infinity) - left)
  const to = Math.max(...places, (lastAt ?? -1) + right)
  const reachesEnds = to === tokens.length - 1 && (from === 0 || (from === 1 && !!tokens[0]!.is.article))
  const isWhole = reachesEnds && tokens.every(({ content }, at) => !content || places.includes(at))
  return {
    name,
    start: firstHit.negated && !left ? negationBefore(words, span.start) : span.start - left,
    end: Math.max(span.end + right, (firstHit.negated && endOfNegationAfter(words, span.end - 1)) || 0),
    isWhole,
    named,
    from,
    to,
    score:
      named * SCORES.named +
      described * SCORES.described +
      (firstHit.negated ? SCORES.named : 0) +
      (isWhole ? SCORES.whole : 0) +
      (left + right ? SCORES.grammar : 0),
  }
}

export function likenessOf({ name: { tokens }, isWhole, named, from, to }: Fit): Likeness {
  return {
    isWhole,
    named,
    before: named ? tokens.slice(0, from).filter(({ is }) => !is.article) : [],
    after: named ? tokens.slice(to + 1) : [],
    hasGrammar: tokens.length > 2 && tokens.some(({ content }) => !content),
  }
}
