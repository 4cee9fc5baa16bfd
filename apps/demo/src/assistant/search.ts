import MiniSearch, { type SearchOptions } from 'minisearch'
import { ITEMS } from '../workspace/items'
import type { Item } from '../workspace/types'
import { tokenize } from './words'

const NAME_FIELDS = ['title', 'kind', 'topic']

const singular = (term: string) => (term.length > 3 ? term.replace(/s$/, '') : term)

const index = new MiniSearch({ fields: [...NAME_FIELDS, 'body'], tokenize, processTerm: singular })

index.addAll(
  ITEMS.map((item) => {
    const parts = item.sections.flatMap(({ text, points, facts }) => [text, points, Object.entries(facts ?? {})])
    // A date's numbers are no names: "sample 2" has nothing to do with Dec 2.
    return item.date ? { ...item, topic: '' } : { ...item, body: [item.summary, parts].join(' ') }
  }),
)

const NEARLY: SearchOptions = {
  prefix: (term) => term.length > 2,
  fuzzy: (term) => term.length > 4 && 0.3,
  maxFuzzy: 2,
}

export interface Results {
  /** The items that fit best. */
  best: Item[]
  /** How they fit: every word is in the name, or nearly so, or else only some words or the content. */
  fit: 'name' | 'near' | 'part'
  /** Every item that fits at all, best first. */
  all: Item[]
}

export function search(words: readonly string[], items: readonly Item[]): Results {
  const query = words.join(' ')
  const matching = (options: SearchOptions) => {
    const ids = new Set(index.search(query, { combineWith: 'AND', ...options }).map(({ id }) => id))
    return items.filter(({ id }) => ids.has(id))
  }
  // A lone "6" or "e" is too little to act on.
  const named = words.some((word) => /\p{L}{2}/u.test(word)) ? 'name' : 'near'
  const tiers: [Results['fit'], Item[]][] = [
    [named, items.filter(({ title }) => tokenize(title).join(' ') === query)],
    [named, items.filter(({ kind }) => kind === singular(query))],
    [named, matching({ fields: NAME_FIELDS })],
    ['near', matching({ fields: NAME_FIELDS, ...NEARLY })],
    ['part', matching({ prefix: NEARLY.prefix })],
    ['part', matching({ fields: NAME_FIELDS, combineWith: 'OR' })],
  ]
  const [fit, best] = tiers.find(([, found]) => found.length) ?? ['part', []]
  return { best, fit, all: [...new Set(tiers.flatMap(([, found]) => found))] }
}
