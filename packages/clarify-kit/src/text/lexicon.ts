import type { Locale } from '../locales/types'
import { fold } from './fold'
import { singularBy } from './plurals'
import { isUnspaced, split } from './split'
import { NO_TAGS, tag, tagsOf, type Tag, type Tags } from './tags'

/** A phrase of a locale, or the start of one, in a tree of phrases. */
export interface Entry {
  /** `NO_TAGS` if it is only the start of a phrase. */
  is: Tags
  /** It may say which option is meant, unlike a word of grammar or courtesy. */
  content: boolean
  /** The spelling that it counts as. */
  key: string | undefined
  /** Its place in its series, from 1. */
  number: number | undefined
  next: Map<string, Entry> | undefined
}

export interface Lexicon {
  root: Entry
  /** By first letter, the locale's own words that are long and weighty enough to mend: "secnd", "delte". */
  mendable: Map<string, string[]>
  /** Matches one character that is read by itself, since word breaks around endings vary with context. */
  inflection: RegExp
  singular: (word: string) => string
}

const NOT_PHRASES: Tag[] = ['endings', 'pastEnding', 'inflections']
const CONTENT_LISTS: Tag[] = [
  'action',
  'command',
  'everyday',
  'broad',
  'relative',
  'over',
  'currency',
  'numbers',
  'months',
  'forms',
]
const lexicons = new WeakMap<Locale['words'], Lexicon>()

const newEntry = (): Entry => ({
  is: NO_TAGS,
  content: true,
  key: undefined,
  number: undefined,
  next: undefined,
})

/** The phrase that is one token longer. Unspaced scripts go by character, as their word breaks vary with context. */
export function follow(entry: Entry | undefined, text: string) {
  if (!isUnspaced(text)) return entry?.next?.get(text)
  for (const character of text) entry = entry?.next?.get(character)
  return entry
}

function insert(root: Entry, phrase: string) {
  let entry = root
  split(phrase, (text) => {
    for (const step of isUnspaced(text) ? text : [text]) {
      const next = (entry.next ??= new Map<string, Entry>())
      next.set(step, (entry = next.get(step) ?? newEntry()))
    }
  })
  return entry
}

const longerThan = (length: number, list = '') =>
  fold(list)
    .split(/[,|]/)
    .filter((word) => word.length > length && !word.includes(' '))

function compile(lists: Locale['words']): Lexicon {
  const { endings = '', inflections = '', ordinals, action, praise } = lists
  const root = newEntry()
  for (const [list, groups] of Object.entries(lists) as [Tag, string][]) {
    if (NOT_PHRASES.includes(list)) continue
    fold(groups)
      .split(',')
      .forEach((group, index) => {
        const spellings = group.split('|')
        for (const spelling of spellings) {
          const entry = insert(root, spelling)
          entry.is = tagsOf([entry, { is: tag(list) }])
          entry.content &&= CONTENT_LISTS.includes(list)
          if (list === 'forms' || list === 'months') entry.key = spellings[0]
          if (list === 'numbers' || list === 'ordinals') entry.key = String(index + 1)
          if (list === 'numbers' || list === 'ordinals' || list === 'months') entry.number = index + 1
        }
      })
  }
  const mendable = new Map<string, string[]>()
  for (const word of [...longerThan(4, ordinals), ...longerThan(5, action), ...longerThan(6, praise)]) {
    mendable.set(word[0]!, [...(mendable.get(word[0]!) ?? []), word])
  }
  return {
    root,
    mendable,
    inflection: new RegExp(`([${inflections}])`),
    singular: singularBy(endings),
  }
}

export function lexiconOf({ words }: Locale): Lexicon {
  let lexicon = lexicons.get(words)
  if (!lexicon) lexicons.set(words, (lexicon = compile(words)))
  return lexicon
}
