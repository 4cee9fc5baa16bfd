import { fold } from './fold'
import { follow, type Entry, type Lexicon } from './lexicon'
import { numberKey, readTime } from './numbers'
import { isUnspaced, split } from './split'
import { NO_TAGS, tag, tagsOf, type Tags } from './tags'

/** A canonical token. Replies and labels are both made of these. */
export interface Word {
  /** As it was spelled, folded. */
  text: string
  /** Where it starts in the folded text. */
  at: number
  /** The spaces and punctuation before it. */
  gap: string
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

/** Gives a word another job than the locale gave it. */
export function recast(word: Word, is: Tags, content: boolean) {
  word.is = is
  word.content = content
}

/** Digits with a colon, or with the "am" or "pm" that is given, are a time of day. */
function makeTime(word: Word, half?: string) {
  const time = readTime(word.minutes === undefined && half ? word.key : word.text, half)
  if (time) {
    word.key = time.key
    word.minutes = time.minutes
    word.number = undefined
  }
  return time
}

/** Gives the word at `start` its meaning, and with it the rest of the longest phrase there. Returns how many. */
function define(words: Word[], start: number, { root, inflection, singular }: Lexicon) {
  const word = words[start]!
  const { text } = word
  // "hmmmm" and "nooo" are looked up as they would be spelled.
  let entry = follow(root, text)
  if (!entry && text.length > 2 && text[text.length - 1] === text[text.length - 3] && /(\D)\1\1$/.test(text)) {
    entry = follow(root, text.replace(/(.)\1+/g, '$1$1')) ?? follow(root, text.replace(/(.)\1+/g, '$1'))
  }
  let found: Entry | undefined
  let length = 1
  for (let end = start + 1; entry; end++) {
    if (entry.is !== NO_TAGS) {
      found = entry
      length = end - start
    }
    const next = entry.next && end < words.length && words[end]!
    entry = next && (next.gap === ' ' || !/[,;?!\n、。]|\.\s/.test(next.gap)) ? follow(entry, next.text) : undefined
  }

  if (found) {
    for (let index = start; index < start + length; index++) {
      const member = words[index]!
      recast(member, found.is, found.content)
      member.key = singular(found.key ?? member.text)
      member.number = found.number
      member.inPhrase = length > 1
    }
    // A phrase that has a key, such as a number of two words, becomes one word.
    if (found.key && length > 1) words.splice(start + 1, length - 1)
    return found.key ? 1 : length
  }
  const first = text.charCodeAt(0)
  if (first > 47 && first < 58) {
    word.is = tag('numbers')
    word.number = Number((word.key = numberKey(text)))
    if (text.includes(':')) makeTime(word)
  } else if (isUnspaced(text) && inflection.test(text)) {
    recast(word, tagsOf([{ is: tag('filler') }, { is: tag('inflections') }]), false)
  } else word.key = singular(text)
  return 1
}

/** Makes one word of a number and the "pm" or "nd" after it, if `next` is such an ending. */
function absorb(number: Word, { is, gap }: Word) {
  if ((is.am || is.pm) && makeTime(number, is.am ? 'am' : 'pm')) recast(number, NO_TAGS, true)
  else if (is.ordinalSuffix && (!gap || gap === '.')) recast(number, tag('ordinals'), false)
  else return false
  return true
}

export function toWords(text: string, lexicon: Lexicon): Word[] {
  const words: Word[] = []
  const add = (text: string, at: number, gap: string) => {
    words.push({
      text,
      at,
      gap,
      key: text,
      is: NO_TAGS,
      content: true,
      inPhrase: false,
      number: undefined,
      minutes: undefined,
    })
  }
  split(fold(text), add, lexicon.inflection)
  for (let start = 0; start < words.length;) {
    const length = define(words, start, lexicon)
    if (start && words[start - 1]!.is.numbers && absorb(words[start - 1]!, words[start]!)) words.splice(start, length)
    else start += length
  }
  return words
}
