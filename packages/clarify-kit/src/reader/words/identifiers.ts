import type { List, Name } from '../list/types'
import { isUnspaced } from '../text/split'
import { NO_TAGS, tag } from '../text/tags'
import { startsWithDigit, toToken, type Token } from '../text/token'
import { NO_HITS, toWord, type Word } from './word'

const APART = 3

const isAlphanumeric = ({ text }: Token) => /^[\p{L}\d]/u.test(text) && !isUnspaced(text)

/** How firmly the token at `index` is parted from the one before: not at all, within a segment, or between segments. */
function partingAt(tokens: readonly Token[], index: number) {
  if (index <= 0 || index >= tokens.length) return APART
  const { gap } = tokens[index]!
  if (gap === ' ' || !isAlphanumeric(tokens[index]!) || !isAlphanumeric(tokens[index - 1]!)) return APART
  if (gap === '') return 0
  return /^\]?[._-]+$|^\]$/.test(gap) ? 1 : /^[:/\\@._]+$/.test(gap) && gap !== ':' ? 2 : APART
}

/** "well-known" is a word. With a digit or any other sign between its parts, it is an identifier. */
const isIdentifier = (run: readonly Token[]) =>
  run.length > 1 && run.some(({ text, gap }, index) => startsWithDigit(text) || (index > 0 && gap !== '-'))

/** Whether `tokens` have the run, in order, and end where it does: "acme.com", but not "smith@acme.com". */
function holds(tokens: readonly Token[], run: readonly Token[]) {
  const isAddress = run.some(({ gap }, index) => index > 0 && gap === '@')
  const widest = Math.max(...run.slice(1).map((_, index) => partingAt(run, index + 1)))
  return tokens.some(
    (_, start) =>
      run.every(
        ({ key, gap }, offset) =>
          tokens[start + offset]?.key === key && (!isAddress || !offset || tokens[start + offset]!.gap === gap),
      ) && Math.min(partingAt(tokens, start), partingAt(tokens, start + run.length)) >= widest,
  )
}

/** The words of an identifier point only at the names that have all of it. */
function matched(run: readonly Word[], { index, sublabels }: List): readonly Word[] {
  const hitsOf = ({ key }: Word) => index.get(key) ?? NO_HITS
  const names = [...new Set(run.flatMap(hitsOf).map(({ name }) => name))]
  const textsOf = (name: Name) => [name.tokens, sublabels[name.option]!]
  const holders = new Set(names.filter((name) => textsOf(name).some((tokens) => holds(tokens, run))))
  // "ok.cedar" has only lost a space.
  const isLikeOne = names.flatMap(textsOf).some((tokens) => tokens.some((_, at) => partingAt(tokens, at) < APART))
  if (!isLikeOne || (!holders.size && run.every(({ content, hits }) => !content || !hits.length))) return run
  return run.map((word) => {
    const hits = hitsOf(word).filter(({ name }) => holders.has(name))
    const is = hits.length ? (word.is.numbers ? word.is : NO_TAGS) : tag(holders.size ? 'filler' : 'identifier')
    return toWord(word, { ...word, is, content: hits.length > 0 || !holders.size }, hits)
  })
}

/** An email, a path, a URL or an id matches whole and in order, and never by a near miss. */
export function withIdentifiers(words: readonly Word[], list: List): readonly Word[] {
  const result: Word[] = []
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (partingAt(words, end) < APART) end++
    const run = words.slice(start, end)
    const isValue =
      run.every(({ is, minutes }) => is.numbers || minutes !== undefined) && run.length < 3 && isShort(run)
    result.push(...(isIdentifier(run) && !isValue ? matched(run, list) : run))
  }
  return result
}

/** "1-3" and "12/28" are a range and a date. */
const isShort = (run: readonly Token[]) => run.every(({ text, minutes }) => text.length < 3 || minutes !== undefined)

const FEWEST_DIGITS = 6

/** The stretches of digits that are long enough for a phone or a reference number, however they are grouped. */
function longNumbersIn(tokens: readonly Token[]) {
  const found = []
  for (let start = 0, end: number; start < tokens.length; start = Math.max(end, start + 1)) {
    end = start
    while (tokens[end]?.is.numbers && (end === start || /^[ ./[\]-]+$/.test(tokens[end]!.gap))) end++
    const digits = tokens.slice(start, end).reduce((all, { text }) => all + text.replace(/\D/g, ''), '')
    if (digits.length >= FEWEST_DIGITS) found.push({ start, end, digits, hasPrefix: tokens[start - 1]?.text === '+' })
  }
  return found
}

type LongNumber = ReturnType<typeof longNumbersIn>[number]

/** Only North America writes its numbers just as they follow its code. Any other code may be another country's. */
const addsCountryCode = (long: LongNumber, short: LongNumber) =>
  long.digits === `1${short.digits}` && short.digits.length === 10

/** "4155550132" and "+1 415 555 0132" are read as the option that has those digits groups them. */
export function withNumbersRegrouped(tokens: readonly Token[], { labels, sublabels }: List): readonly Token[] {
  const typed = longNumbersIn(tokens)
  if (!typed.length) return tokens
  const known = [...labels, ...sublabels].flatMap((text) => longNumbersIn(text).map((it) => ({ ...it, text })))
  const result = [...tokens]
  for (const number of typed.reverse()) {
    const meant =
      known.find(({ digits }) => digits === number.digits) ??
      known.find((it) => addsCountryCode(number, it) || addsCountryCode(it, number))
    // A decimal point is no grouping: 12345.67 is not 1234567.
    if (!meant || [meant.text[meant.start]!, tokens[number.start]!].some(({ text }) => /^[\d,]+\.\d+$/.test(text)))
      continue
    const start = number.start - (number.hasPrefix ? 1 : 0)
    const { at, gap } = tokens[start]!
    const groups = meant.text.slice(meant.start, meant.end)
    const regrouped = groups.map((it, index) => toToken({ text: it.text, at, gap: index ? it.gap : gap }, it))
    result.splice(start, number.end - start, ...regrouped)
  }
  return result
}
