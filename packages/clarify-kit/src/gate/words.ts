import { gateParticiple, gatePhrases, gateWords } from '../locales/en/gate'
import { fold } from '../reader/text/fold'
import { runsOf } from './runs'

type WordClass = keyof typeof gateWords

export interface Word {
  text: string
  /** Capitalised in mid-sentence, quoted, or an address: it names something, whatever word it is. */
  isName: boolean
  /** The punctuation before it that ends a clause, if any. */
  after: string
}

/** Classes that only matter beside an "it", or that also hold nouns. Their words can still name something. */
const OPEN_CLASSES: readonly string[] = ['time', 'weather', 'anticipating', 'relational']

let classesByWord: Map<string, string[]> | undefined

// Built on first use, so that importing this module does nothing.
function classesOf(word: Word | undefined): readonly string[] {
  if (!classesByWord) {
    classesByWord = new Map()
    for (const [name, list] of Object.entries(gateWords)) {
      for (const text of list.split(' ')) classesByWord.set(text, [...(classesByWord.get(text) ?? []), name])
    }
  }
  return (word && !word.isName && classesByWord.get(word.text)) || []
}

export const is = (word: Word | undefined, ...classes: WordClass[]) =>
  classesOf(word).some((name) => classes.includes(name as WordClass))

/** Not a word of grammar, a common verb or small talk. */
export const isContent = (word: Word | undefined) =>
  !!word && classesOf(word).every((name) => OPEN_CLASSES.includes(name))

export const isParticiple = (word: Word | undefined) => !!word && gateParticiple.test(word.text)

export function readWords(text: string): Word[] {
  // Capitals tell nothing when every word has one.
  const capitalsTell = /(?:^|\s)\p{Ll}/u.test(text)
  const words: Word[] = []
  for (const { text: piece, isLiteral, after } of runsOf(text)) {
    const word = { text: fold(piece), isName: false, after }
    const startsSentence = !words.length || /[^,;]/.test(after)
    const isCapitalised = capitalsTell && !startsSentence && /^\p{Lu}/u.test(piece)
    // "Let It Be" and "IT" are names, but "did He win" only a slip.
    const isTitle = isContent(word) || is(word, 'verb') || !!words.at(-1)?.isName || /^\p{Lu}{2}/u.test(piece)
    word.isName = isLiteral || (isCapitalised && isTitle && !is(word, 'speaker', 'time'))
    words.push(word)
  }
  return words
}

/** How many words of the list's first fitting phrase stand at `at`; 0 if none fits. */
export function phraseAt(words: readonly Word[], at: number, list: keyof typeof gatePhrases): number {
  for (const phrase of partsOf(list)) {
    let next = at
    const fits = phrase.every((part) => {
      if (part === '^') return next === 0
      if (part === '$') return next === words.length
      const word = words[next++]
      return part === '*' ? word : word?.text === part
    })
    if (fits) return next - at
  }
  return 0
}

const phraseParts: Partial<Record<keyof typeof gatePhrases, string[][]>> = {}
const partsOf = (list: keyof typeof gatePhrases) =>
  (phraseParts[list] ??= gatePhrases[list].split(', ').map((phrase) => phrase.split(' ')))

export const hasPhrase = (words: readonly Word[], list: keyof typeof gatePhrases) =>
  words.some((_, at) => phraseAt(words, at, list))

/** The request itself, without "could you please". */
export function withoutLead(words: readonly Word[]): Word[] {
  let start = 0
  for (let length; (length = phraseAt(words, start, 'lead'));) start += length
  return words.slice(start < words.length ? start : 0)
}

/** Whether the word at `at` names something. With no tagger, a noun is a content word that does not look like a verb. */
export function isNoun(words: readonly Word[], at: number): boolean {
  const word = words[at]
  const before = words[at - 1]
  if (!word || word.isName) return !!word
  if (is(before, 'determiner', 'owner')) return isContent(word) || is(word, 'verb')
  if (!isContent(word) || isParticiple(word)) return false
  // Only a verb takes an object: "archive that".
  const next = words[at + 1]
  if (at < 2 && !next?.after && is(next, 'thing', 'near', 'relative') && !is(before, 'verb')) return false
  if (!before) return !next || !!next.after || is(next, 'be', 'auxiliary', 'coordinator')
  return !is(before, 'subject', 'thing') && !(is(before, 'speaker') && is(words[at - 2], 'auxiliary'))
}

export const hasNoun = (words: readonly Word[]) => words.some((_, at) => isNoun(words, at))

/** The places of the nouns before `end`. */
export const nounsBefore = (words: readonly Word[], end: number) =>
  [...words.keys()].filter((at) => at < end && isNoun(words, at))

/** The words after `at`, to the end of their sentence or the next comma. */
export function clauseAfter(words: readonly Word[], at: number): Word[] {
  const rest = words.slice(at + 1)
  const end = rest.findIndex((word) => word.after || is(word, 'coordinator'))
  return end < 0 ? rest : rest.slice(0, end)
}
