import MiniSearch, { type SearchOptions } from 'minisearch'
import { ITEMS, PLACES } from '../workspace/items'
import type { Item } from '../workspace/types'
import { tokenize } from './parse'

const NAME_FIELDS = ['title', 'kind', 'topic']

const index = new MiniSearch({
  fields: [...NAME_FIELDS, 'body'],
  tokenize,
  processTerm: (term) => (term.length > 3 ? term.replace(/s$/, '') : term),
  searchOptions: { prefix: (term) => term.length > 2, fuzzy: (term) => term.length > 4 && 0.3, maxFuzzy: 2 },
})

index.addAll(
  ITEMS.map((item) => {
    const parts = item.sections.flatMap(({ text, points, facts }) => [text, points, Object.entries(facts ?? {})])
    return { ...item, body: [item.summary, parts].join(' ') }
  }),
)

interface Results {
  /** The items that fit best. */
  best: Item[]
  /** Whether `best` fits by name, rather than by content or only in part. */
  named: boolean
  /** Every item that fits at all, best first. */
  all: Item[]
}

export function search(words: readonly string[], items: readonly Item[]): Results {
  const query = words.join(' ')
  const matching = (options: SearchOptions) => {
    const ids = new Set(index.search(query, options).map(({ id }) => id))
    return items.filter(({ id }) => ids.has(id))
  }
  const byName = [
    items.filter(({ title }) => tokenize(title).join(' ') === query),
    items.filter(({ kind }) => PLACES[kind].toLowerCase() === query),
    matching({ combineWith: 'AND', fields: NAME_FIELDS, fuzzy: false }),
    matching({ combineWith: 'AND', fields: NAME_FIELDS }),
  ]
  const tiers = [
    ...byName,
    matching({ combineWith: 'AND', fuzzy: false }),
    matching({ combineWith: 'OR', fields: NAME_FIELDS }),
  ]
  const best = tiers.find((tier) => tier.length) ?? []
  return { best, named: byName.includes(best), all: [...new Set(tiers.flat())] }
}
