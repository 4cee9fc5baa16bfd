import MiniSearch, { type SearchOptions } from 'minisearch'
import { ITEMS } from '../workspace/items'
import type { Item } from '../workspace/types'

const NAME_FIELDS = ['title', 'kind', 'topic']
const FILLER = /^(?:the|a|an|my|our|page|one|about|for|called|named|s)$/

/** Lower-case words and numbers: "the sample2" gives sample, 2. */
const tokenize = (text: string) =>
  (text.toLowerCase().match(/\p{L}+|\p{N}+|\p{Extended_Pictographic}/gu) ?? []).filter((word) => !FILLER.test(word))

const singular = (term: string) => (term.length > 3 ? term.replace(/s$/, '') : term)

const index = new MiniSearch({ fields: [...NAME_FIELDS, 'body'], tokenize, processTerm: singular })

index.addAll(
  ITEMS.map((item) => {
    const parts = item.sections.flatMap(({ text, points, facts }) => [text, points, Object.entries(facts ?? {})])
    // A date's numbers are no names: "sample 2" has nothing to do with Dec 2.
    return item.date ? { ...item, topic: '' } : { ...item, body: [item.summary, item.cues, parts].join(' ') }
  }),
)

const prefix = (term: string) => term.length > 2
const fuzzy = (term: string) => term.length > 4 && 0.3

export interface Results {
  items: Item[]
  /** Every word is in their names; or nearly so; or else only some words are, or they are in the content. */
  fit: 'name' | 'near' | 'part'
}

/** The items that fit a name best. */
export function search(name: string, items: readonly Item[]): Results {
  const query = tokenize(name).join(' ')
  const matching = (options: SearchOptions) => {
    const ids = new Set(index.search(query, { combineWith: 'AND', ...options }).map(({ id }) => id))
    return items.filter(({ id }) => ids.has(id))
  }
  // A lone "6" or "e" is too little to act on.
  const named = /\p{L}{2}/u.test(query) ? 'name' : 'near'
  const tiers: Results[] = [
    { fit: named, items: items.filter(({ title }) => tokenize(title).join(' ') === query) },
    { fit: named, items: items.filter(({ kind }) => kind === singular(query)) },
    { fit: named, items: matching({ fields: ['title', 'kind'] }) },
    // "The email one" names a page by its topic, and "my email" does not.
    { fit: query.includes(' ') || /\bone\b/.test(name) ? named : 'near', items: matching({ fields: NAME_FIELDS }) },
    { fit: 'near', items: matching({ fields: NAME_FIELDS, prefix, fuzzy, maxFuzzy: 2 }) },
    { fit: 'part', items: matching({ prefix }) },
    { fit: 'part', items: matching({ fields: NAME_FIELDS, combineWith: 'OR' }) },
  ]
  return tiers.find((tier) => tier.items.length) ?? { fit: 'part', items: [] }
}
