import { listsOf } from '../../locales/lists'
import { symbols } from '../../locales/symbols'
import type { Language } from '../../locales/types'
import { fold } from './fold'
import { ordinalKey } from './numbers'
import { singularBy } from './plurals'
import { remembered } from './remembered'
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
  /** Longest first. */
  orderEndings: string[]
  infinitiveEndings: string[]
  pastEnding: string | undefined
  /** Matches a run of inflections that changes nothing. */
  plainEndings: RegExp
  /** "1.250,50" as against "1,250.50". */
  hasDecimalComma: boolean
  /** The rules know English grammar. Of any other language they know only the words. */
  knowsGrammar: boolean
}

const NOT_PHRASES: Tag[] = [
  'endings',
  'pastEnding',
  'verbEndings',
  'orderEndings',
  'plainEndings',
  'inflections',
  'nextPage',
  'goBack',
  'showAll',
  'submit',
]

/** Each verb of these is known in every form that `orderEndings` gives it. */
const VERB_LISTS: Tag[] = ['destroys', 'commits', 'sends', 'grants', 'denies', 'keeps']

/** A word that stands only in these lists may still be a word of an option. */
const CONTENT_LISTS: Tag[] = [
  ...VERB_LISTS,
  'alsoNoun',
  'lasting',
  'awhile',
  'forever',
  'once',
  'emphasis',
  'tens',
  'scales',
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
  'until',
  'noon',
  'halfPast',
  'halfTo',
  'quarterPast',
  'quarterTo',
  'morning',
  'midday',
  'afternoon',
  'evening',
  'thisDay',
  'weekend',
  'nextDay',
  'gets',
  'trouble',
  'unharmed',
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
  greets: 'polite',
  person: 'filler',
  speaker: 'subject',
  open: 'choose',
  wants: 'choose',
  picks: 'choose',
  prefers: 'choose',
  approves: 'praise',
  destroys: 'action',
  cancels: 'stop',
  concludes: 'then',
  retracts: 'correction',
  awhile: 'lasting',
  forever: 'lasting',
  recent: 'latest',
  tens: 'numbers',
  oclock: 'filler',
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
  manner: 'wh',
  both: 'all',
}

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

/** What a word is without the longest of some endings. */
export function stemOf(word: string, endings: readonly string[]) {
  const ending = endings.find((it) => word.length > it.length + 2 && word.endsWith(it))
  return ending ? word.slice(0, -ending.length) : word
}

/** The number that stands at each place of a series. */
const NUMBERING: Partial<Record<Tag, (place: number) => number>> = {
  numbers: (place) => place,
  ordinals: (place) => place,
  months: (place) => place,
  tens: (place) => 10 * (place + 1),
  scales: (place) => 10 ** place,
}

function addList(root: Entry, list: Tag, groups: string, orderEndings: readonly string[]) {
  const wider = WIDER_LISTS[list] ?? list
  const isConjugated = orderEndings.length > 0 && VERB_LISTS.includes(list)
  const formsOf = (verb: string) => [verb, ...orderEndings.map((ending) => stemOf(verb, orderEndings) + ending)]
  for (const [index, group] of fold(groups).split(',').entries()) {
    if (!group) continue
    const spellings = group.split('|')
    const isOneVerb = isConjugated && !group.includes(' ')
    const number = NUMBERING[list]?.(index + 1)
    for (const spelling of isOneVerb ? spellings.flatMap(formsOf) : spellings) {
      const entry = insert(root, spelling)
      entry.is = withTag(withTag(entry.is, list), wider)
      entry.content &&= CONTENT_LISTS.includes(list)
      entry.number = number ?? entry.number
      if (isOneVerb || list === 'forms' || list === 'months') entry.key = spellings[0]
      if (wider === 'numbers') entry.key = String(number)
      if (list === 'scales') entry.key ??= spelling
      if (list === 'ordinals') entry.key = ordinalKey(index + 1)
    }
  }
}

const longerThan = (length: number, list = '') =>
  fold(list)
    .split(/[,|]/)
    .filter((word) => word.length > length && !word.includes(' '))

function compile(locale: Language): Lexicon {
  const lists = listsOf(locale)
  const {
    endings = '',
    inflections = '',
    ordinals,
    action,
    destroys,
    praise,
    approves,
    item,
    polite,
    recommended,
    yes,
    no,
  } = lists
  const orderEndings = (lists.orderEndings?.split(/[,|]/) ?? []).sort((a, b) => b.length - a.length)
  const root = newEntry()
  for (const [list, groups] of [...Object.entries(lists), ...Object.entries(symbols)] as [Tag, string?][]) {
    if (groups && !NOT_PHRASES.includes(list)) addList(root, list, groups, orderEndings)
  }
  const mendable = new Map<string, string[]>()
  for (const word of [
    longerThan(4, ordinals),
    longerThan(5, [action, destroys, item, polite, lists.greets, recommended].join()),
    longerThan(6, [praise, approves].join()),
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
    orderEndings,
    infinitiveEndings: lists.orderEndings?.split(',')[0]!.split('|') ?? [],
    pastEnding: lists.pastEnding,
    plainEndings: new RegExp(`^(?:${lists.plainEndings?.replaceAll(',', '|') ?? ''})*$`),
    hasDecimalComma: (1.5).toLocaleString(locale.code).includes(','),
    knowsGrammar: /^en\b/.test(locale.code),
  }
}

export const lexiconOf = /* @__PURE__ */ remembered(listsOf, compile)
