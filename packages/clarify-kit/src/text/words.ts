import { fold } from './fold'
import { extend, type Entry, type Lexicon, type Tags } from './lexicon'
import { numberKey, readTime } from './numbers'
import { split, type Token } from './split'

/** A canonical token. Replies and labels are both made of these. */
export interface Word extends Token {
  /** What it is compared by. */
  key: string
  is: Tags
  /** It may say which option is meant, unlike a word of grammar or courtesy. */
  content: boolean
  /** It is one of several words of a locale's phrase. */
  inPhrase: boolean
  number: number | undefined
  /** For a time of day, the minutes since midnight. */
  minutes: number | undefined
}

const UNKNOWN: Entry = { is: {} }
const INFLECTION: Entry = { is: { filler: true, inflections: true }, grammar: true }
const NUMBER: Entry = { is: { numbers: true } }

function longestPhrase(tokens: Token[], start: number, { phrases, inflection }: Lexicon): [Entry, number] {
  let found: [Entry, number] = [inflection.test(tokens[start]!.text) ? INFLECTION : UNKNOWN, 1]
  for (let end = start, phrase = ''; end < tokens.length; end++) {
    const token = tokens[end]!
    if (end > start && token.gap !== ' ' && /[,;?!\n、。]|\.\s/.test(token.gap)) break
    // "hmmmm" and "nooo" are looked up as they would be spelled.
    let entry = phrases.get((phrase = extend(phrase, token)))
    if (entry === undefined && /(\D)\1\1/.test(phrase)) entry = phrases.get(phrase.replace(/(.)\1+/g, '$1'))
    if (entry === undefined) break
    if (entry) found = [entry, end - start + 1]
  }
  return found
}

export function toWords(text: string, lexicon: Lexicon): Word[] {
  const tokens = split(fold(text), lexicon.inflection)
  const words: Word[] = []
  for (let start = 0; start < tokens.length;) {
    const [entry, length] = longestPhrase(tokens, start, lexicon)
    const before = words[words.length - 1]
    const half = entry.is.am ? 'am' : entry.is.pm && 'pm'
    const time = half && before?.is.numbers && readTime(before.minutes ? before.text : before.key, half)
    if (time) Object.assign(before, time, { is: {}, content: true, number: undefined })
    else if (entry.is.ordinalSuffix && before?.is.numbers && /^\.?$/.test(tokens[start]!.gap)) {
      Object.assign(before, { is: { ordinals: true }, content: false })
    } else {
      // A phrase that has a key, such as a number of two words, becomes one word.
      for (let next = start; next < start + (entry.key ? 1 : length); next++) {
        words.push(toWord(tokens[next]!, entry, length > 1, lexicon))
      }
    }
    start += length
  }
  return words
}

function toWord({ text, at, gap }: Token, entry: Entry, inPhrase: boolean, lexicon: Lexicon): Word {
  const isDigits = text >= '0' && text < ':'
  const time = isDigits && text.includes(':') ? readTime(text) : undefined
  const key = time?.key ?? (isDigits ? numberKey(text) : lexicon.singular(entry.key ?? text))
  const { is, grammar } = isDigits && !inPhrase ? NUMBER : entry
  const number = isDigits && !time ? Number(key) : entry.number
  return { text, at, gap, key, is, content: !grammar, inPhrase, number, minutes: time?.minutes }
}
