import type { Locale, Series, Words } from '../locales/types'
import { fold } from './fold'
import { isUnspaced, split, type Token } from './split'

/** The lists of a locale that a word stands in. */
export type Tags = { [List in keyof Words | keyof Series]?: boolean }

export interface Entry {
  is: Tags
  /** It has a job in the sentence, and so says nothing about which option is meant. */
  grammar?: boolean
  /** The spelling that it counts as. */
  key?: string
  /** Its place in its series, from 1. */
  number?: number
}

export interface Lexicon {
  /** Null marks the start of a longer phrase. */
  phrases: Map<string, Entry | null>
  ordinals: string[]
  /** Matches one character that is read by itself, since word breaks around endings vary with context. */
  inflection: RegExp
  singular: (word: string) => string
}

const CONTENT_LISTS = ['action', 'command', 'everyday', 'broad', 'numbers', 'months', 'forms']
const lexicons = new WeakMap<Locale['words'], Lexicon>()

/** A phrase's key with one more token. No space stands in unspaced scripts, whose word breaks vary with context. */
export const extend = (phrase: string, { text }: Token) =>
  phrase && !isUnspaced(phrase) && !isUnspaced(text) ? `${phrase} ${text}` : phrase + text

function compile({ endings, inflections, ...lists }: Locale['words']): Lexicon {
  const phrases: Lexicon['phrases'] = new Map()
  for (const [list, groups] of Object.entries(lists)) {
    groups.split(',').forEach((group, index) => {
      const spellings = group.split('|').map((spelling) => split(fold(spelling)).reduce(extend, ''))
      for (const phrase of spellings.filter(Boolean)) {
        for (let end = 1; end < phrase.length; end++) {
          const start = phrase.slice(0, end)
          if (phrase[end] === ' ' || isUnspaced(phrase.slice(0, end + 1)))
            phrases.set(start, phrases.get(start) ?? null)
        }
        const entry = phrases.get(phrase) ?? { is: {} }
        phrases.set(phrase, entry)
        entry.is[list as keyof Tags] = true
        entry.grammar ||= !CONTENT_LISTS.includes(list)
        if (list === 'forms' || list === 'months') entry.key = spellings[0]
        if (list === 'numbers' || list === 'ordinals') entry.key = String(index + 1)
        if (list === 'numbers' || list === 'ordinals' || list === 'months') entry.number = index + 1
      }
    })
  }
  const plurals = endings.split(',').map((pair) => fold(pair).split('|') as [string, string?])
  return {
    phrases,
    ordinals: [...phrases.keys()].filter((phrase) => phrases.get(phrase)?.is.ordinals),
    inflection: new RegExp(`([${inflections}])`),
    singular(word) {
      const rule = word.length > 3 && plurals.find(([ending]) => word.endsWith(ending))
      return rule ? word.slice(0, word.length - rule[0].length) + (rule[1] ?? '') : word
    },
  }
}

export function lexiconOf({ words }: Locale): Lexicon {
  if (!lexicons.has(words)) lexicons.set(words, compile(words))
  return lexicons.get(words)!
}
