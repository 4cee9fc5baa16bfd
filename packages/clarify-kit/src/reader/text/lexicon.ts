import { symbols } from '../../locales/symbols'
import type { Locale } from '../../locales/types'
import { fold } from './fold'
import { ordinalKey } from './numbers'
import { singularBy } from './plurals'
import { isUnspaced, split } from './split'
import { NO_TAGS, withTag, type Tag, type Tags } from './tags'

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
  /** The words for yes and for no, which are mended where one is the whole reply. */
  answers: string[]
  /** Matches one character that is read by itself, since word breaks around endings vary with context. */
  inflection: RegExp
  singular: (word: string) => string
  verbEndings: string[]
}

const NOT_PHRASES: Tag[] = [
  'endings',
  'pastEnding',
  'verbEndings',
  'inflections',
  'nextPage',
  'goBack',
  'showAll',
  'submit',
]

/** A word that stands only in these lists may still be a word of an option. */
const CONTENT_LISTS: Tag[] = [
  'action',
  'command',
  'place',
  'takeUp',
  'examine',
  'tick',
  'untick',
  'coming',
  'gone',
  'earlierThan',
  'laterThan',
  'below',
  'above',
  'between',
  'merit',
  'abandon',
  'listed',
  'particle',
  'past',
  'everyday',
  'broad',
  'relative',
  'over',
  'currency',
  'numbers',
  'months',
  'forms',
]

/** The words of a narrow list belong to its wider one, without being written there again. */
const WIDER_LISTS: Partial<Record<Tag, Tag>> = {
  possessive: 'article',
  request: 'polite',
  speaker: 'subject',
  open: 'choose',
  wants: 'choose',
  suits: 'praise',
  merit: 'praise',
  below: 'relative',
  above: 'relative',
  earlierThan: 'relative',
  laterThan: 'relative',
  also: 'filler',
  only: 'filler',
  undecided: 'pause',
  scorn: 'polite',
  which: 'wh',
  both: 'all',
}

const lexicons = new WeakMap<Locale['words'], Lexicon>()

const newEntry = (): Entry => ({ is: NO_TAGS, content: true, key: undefined, number: undefined, next: undefined })

/** The phrase that is one piece longer. Unspaced scripts go by character, as their word breaks vary with context. */
export function follow(entry: Entry | undefined, text: string) {
  if (!isUnspaced(text)) return entry?.next?.get(text)
  for (const character of text) entry = entry?.next?.get(character)
  return entry
}

function insert(root: Entry, phrase: string) {
  let entry = root
  for (const step of split(phrase).flatMap(({ text }) => (isUnspaced(text) ? [...text] : text))) {
    entry.next ??= new Map()
    if (!entry.next.has(step)) entry.next.set(step, newEntry())
    entry = entry.next.get(step)!
  }
  return entry
}

function addList(root: Entry, list: Tag, groups: string) {
  const wider = WIDER_LISTS[list] ?? list
  for (const [index, group] of fold(groups).split(',').entries()) {
    const spellings = group.split('|')
    for (const spelling of spellings) {
      const entry = insert(root, spelling)
      entry.is = withTag(withTag(entry.is, list), wider)
      entry.content &&= CONTENT_LISTS.includes(list)
      if (list === 'forms' || list === 'months') entry.key = spellings[0]
      if (list === 'numbers') entry.key = String(index + 1)
      if (list === 'ordinals') entry.key = ordinalKey(index + 1)
      if (list === 'numbers' || list === 'ordinals' || list === 'months') entry.number = index + 1
    }
  }
}

const longerThan = (length: number, list = '') =>
  fold(list)
    .split(/[,|]/)
    .filter((word) => word.length > length && !word.includes(' '))

function compile(lists: Locale['words']): Lexicon {
  const { endings = '', inflections = '', ordinals, action, praise, item, polite, recommended, yes, no } = lists
  const root = newEntry()
  for (const [list, groups] of [...Object.entries(lists), ...Object.entries(symbols)] as [Tag, string?][]) {
    if (groups && !NOT_PHRASES.includes(list)) addList(root, list, groups)
  }
  const mendable = new Map<string, string[]>()
  for (const word of [
    longerThan(4, ordinals),
    longerThan(5, `${action},${item},${polite},${recommended}`),
    longerThan(6, praise),
  ].flat()) {
    mendable.set(word[0]!, [...(mendable.get(word[0]!) ?? []), word])
  }
  return {
    root,
    mendable,
    answers: [...longerThan(2, no), ...longerThan(2, yes)],
    inflection: new RegExp(`([${inflections}])`),
    singular: singularBy(endings),
    verbEndings: lists.verbEndings?.split(',') ?? [],
  }
}

export function lexiconOf({ words }: Locale): Lexicon {
  if (!lexicons.has(words)) lexicons.set(words, compile(words))
  return lexicons.get(words)!
}
