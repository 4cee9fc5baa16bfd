import type { List, Name } from '../list/types'
import { followsPause, isCommon, isLetter, isPadding, isUnknown, type Word } from '../words/word'
import { fitOf, hitsIn, isSameWord, keepsPace, likenessOf, type Fit } from './fit'
import type { Likeness, Reference, Span, Strength } from './types'

/** How many words that are not the option's may stand together between two that are. */
const WIDEST_GAP = 4

/** Whether the word at `index` follows the one before it in some name too. Then its grammar is the name's. */
function continuesName(words: readonly Word[], index: number, { index: hits }: List) {
  const word = words[index]!
  return !!hits.get(word.key)?.some(({ name: { tokens }, at }) => {
    return !!at && isSameWord(words[index - 1], tokens[at - 1]) && keepsPace(word, tokens[at]!)
  })
}

const mayJoin = (word: Word, names: Name[]) => isPadding(word) || word.is.pronoun || (word.is.and && names.length === 1)

/** The longest stretch from `start` whose words some names all have, and those names. */
function stretchFrom(words: readonly Word[], start: number, list: List) {
  const { hits } = words[start]!
  let names = hits.filter(({ name }, index) => index === 0 || hits[index - 1]!.name !== name).map(({ name }) => name)
  let end = start + 1
  let unknown = 0
  for (let index = end; index < words.length && index <= end + WIDEST_GAP; index++) {
    const word = words[index]!
    // "Acme Corp and Acme GmbH" are two names, though the first has the word after "and".
    const isRepeated = () => words.slice(start, end).some(({ key }) => key === word.key)
    const startsAnother = words.slice(end, index).some(({ is }) => is.and) && (word.is.article || isRepeated())
    const isPlainStep = !followsPause(word) && !startsAnother && (word.content || mayJoin(word, names))
    if (!isPlainStep && !continuesName(words, index, list)) break
    if (isUnknown(word) && (++unknown > 1 || word.is.relative || word.is.past)) break
    if (!word.hits.length) continue
    const kept = names.filter((name) => hitsIn(word, name).length)
    if (!kept.length) break
    names = kept
    end = index + 1
  }
  return { names, span: { start, end } }
}

const isTelling = (word: Word) => word.hits.length > 0 && word.mended !== 'guess' && !isCommon(word)

function strengthOf({ isWhole, named }: Likeness, typed: readonly Word[]): Strength {
  const telling = typed.filter(isTelling)
  if (isWhole) return telling.length || typed.length > 1 ? 'explicit' : 'partial'
  return named > 1 || (named && telling.length) ? 'partial' : 'slight'
}

/** "Mario Lopez" may not be Maria Lopez. But "invoice 2063" is INV-2063, since the number settles it. */
const isOnlyAlike = (typed: readonly Word[]) =>
  typed.some(
    ({ mended }) => mended === 'near' || (mended === 'guess' && !typed.some((it) => it.is.numbers && isTelling(it))),
  )

function toReference(
  all: Fit[],
  words: readonly Word[],
  span: Span,
  within: ReadonlySet<number> | undefined,
): Reference {
  // After narrowing, only a whole name reaches the rest of the list.
  const reached = within
    ? all.filter(({ name, isWhole }) => within.has(name.option) || (isWhole && all.length === 1))
    : all
  const fits = reached.length ? reached : all
  const fit = fits.reduce((best, other) => (other.score > best.score ? other : best))
  const options = fits.filter(({ score }) => score === fit.score).map(({ name }) => name.option)
  const typed = words.slice(span.start, span.end)
  const likeness = likenessOf(fit)
  const isBadge = typed.length === 1 && isLetter(typed[0]!) && fit.named > 0
  return {
    start: fit.start,
    end: fit.end,
    options: options.filter((option, index) => index === 0 || options[index - 1] !== option),
    form: 'name',
    strength: isBadge ? 'explicit' : strengthOf(likeness, typed),
    isGuess: !reached.length || isOnlyAlike(typed),
    likeness,
  }
}

/** A name that is all grammar, such as "Not sure", counts only where all of it is typed. */
function grammarNameAt(words: readonly Word[], start: number, { index }: List): Reference | undefined {
  const isTyped = ({ tokens }: Name) =>
    tokens.length > 1 &&
    tokens.every((token, at) => {
      const word = words[start + at]
      return !token.content && isSameWord(word, token) && (at === 0 || keepsPace(word!, token))
    })
  const name = index.get(words[start]!.key)?.find((hit) => hit.at === 0 && isTyped(hit.name))?.name
  if (!name) return
  const likeness = { isWhole: true, named: 1, before: [], after: [], hasGrammar: true }
  return {
    start,
    end: start + name.tokens.length,
    options: [name.option],
    form: 'name',
    strength: 'explicit',
    likeness,
  }
}

/** Every stretch of the reply that is an option's own words, under its start. The fullest fit wins. */
export function findNames(words: readonly Word[], list: List) {
  const found: (Reference | undefined)[] = new Array(words.length)
  const within = list.within.length < list.labels.length ? new Set(list.within) : undefined
  let free = 0
  for (let start = 0; start < words.length; start = Math.max(start + 1, free)) {
    let reference: Reference | undefined
    if (words[start]!.hits.length) {
      const { names, span } = stretchFrom(words, start, list)
      reference = toReference(
        names.map((name) => fitOf(name, words, span)),
        words,
        span,
        within,
      )
    } else if (!words[start]!.content) reference = grammarNameAt(words, start, list)
    if (!reference) continue
    // Two names may both reach for the word between them.
    const begin = Math.max(reference.start, free)
    found[begin] = begin === reference.start ? reference : { ...reference, start: begin }
    free = reference.end
  }
  return found
}
