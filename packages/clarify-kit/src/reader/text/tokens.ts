import { joinFigures } from './figures'
import { fold } from './fold'
import { follow, type Entry, type Lexicon } from './lexicon'
import { numberKey, ordinalKey, readTime } from './numbers'
import { isUnspaced, split, type Piece } from './split'
import { NO_TAGS, tag, withTag, type Tags } from './tags'
import { startsWithDigit, toToken, type Meaning, type Token } from './token'

export type { Token }

const DRAWN_OUT = /(\D)\1\1$|([aiop])\2$/

/** "hmmmm" and "noo" are looked up as they would be spelled. */
function entryOf(text: string, root: Entry) {
  const entry = follow(root, text)
  if (entry || text.length < 3 || text[text.length - 1] !== text[text.length - 2] || !DRAWN_OUT.test(text)) return entry
  const shortened = follow(root, text.replace(/(\D)\1+/g, '$1$1')) ?? follow(root, text.replace(/(\D)\1+/g, '$1'))
  // Two letters alike may be another word: "off" is not "of".
  const isDrawnOut = text.at(-1) === text.at(-3) || shortened?.is.yes || shortened?.is.no
  return isDrawnOut ? shortened : undefined
}

const partsPhrase = (gap: string) => /[,;?!\n、。]|\.\s/.test(gap)

/** The longest phrase of the locale that starts at `start`. */
function phraseAt(pieces: Piece[], start: number, root: Entry) {
  let longest: { entry: Entry; end: number } | undefined
  let entry = entryOf(pieces[start]!.text, root)
  for (let end = start + 1; entry; end++) {
    if (entry.is !== NO_TAGS) longest = { entry, end }
    const next = entry.next && pieces.at(end)
    entry = next && !partsPhrase(next.gap) ? follow(entry, next.text) : undefined
  }
  return longest
}

function timeOf(digits: string, half?: string): Meaning | undefined {
  const time = readTime(digits, half)
  return time && { key: time.key, is: NO_TAGS, content: true, minutes: time.minutes }
}

function meaningOfUnlisted(text: string, { inflection, singular, hasDecimalComma }: Lexicon): Meaning {
  if (startsWithDigit(text)) {
    const key = numberKey(text, hasDecimalComma)
    return (text.includes(':') && timeOf(text)) || { key, is: tag('numbers'), content: true, number: Number(key) }
  }
  if (isUnspaced(text) && inflection.test(text)) {
    return { key: text, is: withTag(tag('filler'), 'inflections'), content: false }
  }
  return { key: singular(text), is: NO_TAGS, content: true }
}

/** What a number means together with the "pm" or the "nd" after it, if `is` are the tags of such an ending. */
function withEnding(number: Token, is: Tags, gap: string): Meaning | undefined {
  const isClock = number.minutes !== undefined
  if ((is.am || is.pm || is.oclock) && (isClock || number.is.numbers)) {
    return timeOf(isClock ? number.text : number.key, is.am ? 'am' : is.pm ? 'pm' : '')
  }
  if (is.ordinalSuffix && number.is.numbers && (gap === '' || gap === '.')) {
    return { key: ordinalKey(number.number!), is: tag('ordinals'), content: false, number: number.number }
  }
}

/** The brackets of "(415) 555-0132" set nothing aside, so they become signs that part nothing. Offsets stay. */
const withAreaCodesJoined = (text: string) =>
  text.includes('(') ? text.replace(/\((\d{2,5})\)( ?)(?=\d)/g, (_, code, space) => `[${code}]${space && '-'}`) : text

export function toTokens(text: string, lexicon: Lexicon): readonly Token[] {
  const pieces = split(withAreaCodesJoined(fold(text)), lexicon.inflection)
  const tokens: Token[] = []
  for (let start = 0; start < pieces.length;) {
    const piece = pieces[start]!
    const phrase = phraseAt(pieces, start, lexicon.root)
    if (!phrase) {
      tokens.push(toToken(piece, meaningOfUnlisted(piece.text, lexicon)))
      start++
      continue
    }
    const { is, content, key, number } = phrase.entry
    const previous = is.am || is.pm || is.oclock || is.ordinalSuffix ? tokens.at(-1) : undefined
    const joined = previous && withEnding(previous, is, piece.gap)
    if (joined) tokens[tokens.length - 1] = toToken(previous, joined)
    // A phrase that has a key, such as a number of two words, becomes one token.
    else if (key) tokens.push(toToken(piece, { key: lexicon.singular(key), is, content, number }))
    else {
      for (let index = start; index < phrase.end; index++) {
        const member = pieces[index]!
        tokens.push(toToken(member, { key: lexicon.singular(member.text), is, content }, phrase.end > start + 1))
      }
    }
    start = phrase.end
  }
  return joinFigures(tokens)
}
