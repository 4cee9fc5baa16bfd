import { interpret } from 'clarify-kit/core'
import { ITEMS } from '../workspace/items'
import type { Item } from '../workspace/types'
import type { Command } from './parse'
import { optionsFor } from './questions'
import { search, type Results } from './search'

/** The pages that a command may be about. */
export interface Targets {
  items: Item[]
  /** These pages are meant, and no others, so there is no need to ask. */
  sure: boolean
  /** The words that are no page's name, if any. */
  unknown?: string
}

/** A search that also knows "yesterday's trip": the kit's reader works without a session too. */
function lookUp(words: string[], items: readonly Item[]): Pick<Results, 'best' | 'fit'> {
  const found = search(words, items)
  const dated = (found.best.length ? found.best : items).filter(({ date }) => date)
  if (found.fit !== 'part' || !dated.length) return found
  const reply = words.filter((word) => !/^trips?$/.test(word)).join(' ')
  const reading = interpret(reply, { options: optionsFor('open', dated) })
  if (reading.rule !== 'date' || reading.rest) return found
  const ids = reading.kind === 'select' ? [reading.optionId] : reading.kind === 'ambiguous' ? reading.optionIds : []
  return ids.length ? { best: dated.filter(({ id }) => ids.includes(id)), fit: 'name' } : found
}

function named({ verb, names, all }: Command, pool: readonly Item[]): Targets {
  // A page that is named in full is the one meant, even if the verb cannot apply to it.
  const find = (words: string[]) => {
    const [anywhere, here] = [lookUp(words, ITEMS), lookUp(words, pool)]
    const isElsewhere = anywhere.fit === 'name' && !anywhere.best.some((item) => pool.includes(item))
    return { words, ...(isElsewhere && verb !== 'switch' ? anywhere : here) }
  }
  // Only one page opens, so "Workspace, the ideas one" may well be one name.
  const whole = find(names.flat())
  const found = (verb ?? 'open') === 'open' && whole.fit === 'name' ? [whole] : names.map(find)
  return {
    // A stray word in common is no reason to offer a delete.
    items: [...new Set(found.flatMap(({ best, fit }) => (verb === 'delete' && fit === 'part' ? [] : best)))],
    sure: found.every(({ best, fit }) => fit === 'name' && (all || best.length === 1)),
    unknown: found.find(({ fit }) => fit === 'part')?.words.join(' '),
  }
}

/** Finds a command's pages in `pool`. `referents` are what "it" stands for. */
export function targetsOf(command: Command, pool: readonly Item[], referents: Item[]): Targets {
  const { names, except, all, positions, isLoose } = command
  const { items, sure, unknown }: Targets = names.length
    ? named(command, pool)
    : all
      ? { items: referents.length > 1 ? referents : [...pool], sure: false }
      : { items: positions.length ? [] : referents, sure: referents.length === 1 }

  const left = except.map((words) => ({ words, ...lookUp(words, ITEMS) }))
  const unclear = left.find(({ fit }) => fit !== 'name')
  return {
    items: items.filter((item) => !left.some(({ best, fit }) => fit === 'name' && best.includes(item))),
    sure: sure && !unclear && !positions.length && !isLoose,
    unknown: unknown ?? unclear?.words.join(' '),
  }
}
