import { interpret } from 'clarify-kit/core'
import { ITEMS, itemsById } from '../workspace/items'
import { obstacle, type Action, type Workspace } from '../workspace/state'
import type { Item } from '../workspace/types'
import { optionsFor } from './questions'
import { search, type Results } from './search'

/** What the person can see, and so may point at. */
export interface Scene extends Workspace {
  /** The pills that were on show, which "the second one" counts among. */
  shownIds: readonly string[]
  /** The request that the message corrects, by naming another page for it. */
  correctedVerb?: Action
}

/** The pages that a command may be about. */
interface Targets {
  items: Item[]
  /** These pages are meant, and no others, so there is no need to ask. */
  isSure?: boolean
  /** Some of the words are in no page's name. */
  isPartial?: boolean
}

export const ON_SCREEN = /^(?:this|the page|(?:this|the current|the open) (?:page|(doc|note|panel|trip|workspace)))$/
export const SPOKEN_OF = /^(?:|it|that|(?:all of )?them|both|these|those|(?:this|that) one|that page)$/
export const STARRED = /^(?:all )?(?:the |my )?(?:star|starred|favou?rites?)(?: pages| ones)?$/
const RECENT = /^(?:the |my )?recent(?: pages| ones)?$/
const EVERY = /^(?:all(?: of)?|both|every|everything)\b/
const PLACES: Record<string, number> = { first: 0, second: 1, third: 2, last: -1 }

/** A search that also knows "yesterday's trip" and "the cheapest ride": the kit's reader works without a session too. */
function lookUp(name: string, pool: readonly Item[]): Results {
  // A page that is named in full is the one meant, even if it is in the trash.
  const [here, anywhere] = [search(name, pool), search(name, ITEMS)]
  const found = here.fit !== 'name' && anywhere.fit === 'name' ? anywhere : here
  if (found.fit === 'name' || !found.items[0]?.date) return found
  const options = optionsFor('open', found.items)
  const reading = interpret(name.replace(/'s\b|\btrips?\b/g, ''), { options })
  const ids = reading.kind === 'select' ? [reading.optionId] : reading.kind === 'ambiguous' ? reading.optionIds : []
  const isByValue = /date|amount|extreme/.test(reading.rule) && !reading.rest
  return ids.length && isByValue ? { items: itemsById(ids), fit: 'name' } : found
}

function named(object: string, pool: readonly Item[]): Targets {
  const [wanted = '', ...unwanted] = object.split(/,? \b(?:but not|but|except|apart from|not)\b/)
  const lookUpEach = (names: string) =>
    names.split(/,|&|\b(?:and|or)\b/).flatMap((it) => (it.trim() ? lookUp(it, pool) : []))
  const names = wanted.replace(EVERY, '')
  // "Workspace, the ideas one" is one name.
  const whole = lookUp(names, pool)
  const found = whole.fit === 'name' ? [whole] : lookUpEach(names)
  const left = unwanted.map(lookUpEach)
  const leftOut = left.flat().flatMap(({ items, fit }) => (fit === 'name' ? items : []))
  const isExact = [found, ...left].every((each) => each.length && each.every(({ fit }) => fit === 'name'))
  return {
    items: [...new Set(found.flatMap(({ items }) => items))].filter((item) => !leftOut.includes(item)),
    isSure: isExact && !/\bor\b/.test(wanted) && (EVERY.test(wanted) || found.every(({ items }) => items.length === 1)),
    isPartial: found.some(({ fit }) => fit === 'part'),
  }
}

/** "It" is the page last spoken of. Where it could as well be the one on screen, the person must say which. */
function spokenOf(verb: Action, scene: Scene): Targets {
  const { lastIds, openId } = scene
  const onScreen = openId && verb !== 'open' && !obstacle(verb, openId, scene) ? [openId] : []
  const items = itemsById([...new Set([...lastIds, ...onScreen])])
  return { items, isSure: items.length === 1 && lastIds.length === 1 }
}

/** Finds the pages that a verb's object stands for. */
export function targetsOf(verb: Action, object: string, scene: Scene): Targets {
  const { openId, starredIds, trashedIds, recentIds, shownIds } = scene
  const pool = ITEMS.filter(({ id }) => trashedIds.includes(id) === (verb === 'restore'))
  const starred = pool.filter(({ id }) => starredIds.includes(id))
  const place = PLACES[/^the (\w+)(?: one)?$/.exec(object)?.[1] ?? '']

  if (ON_SCREEN.test(object)) {
    const items = itemsById(openId ? [openId] : [])
    const kind = ON_SCREEN.exec(object)?.[1]
    return { items, isSure: !kind || kind === items[0]?.kind }
  }
  if (!object && verb === 'restore') return { items: pool }
  if (SPOKEN_OF.test(object)) return spokenOf(verb, scene)
  if (STARRED.test(object)) return { items: starred }
  if (RECENT.test(object)) return { items: itemsById(recentIds) }
  if (/^the other(?: one)?$/.test(object)) return { items: [] }
  if (typeof place === 'number') return { items: itemsById(shownIds.slice(place).slice(0, 1)), isSure: true }
  // The kit forwards a scope cue that comes with another action, and the cue is no part of a name.
  const [name = '', cue] = object.split(/ from (active|recent)$/)
  if (cue) return named(name, itemsById(recentIds))
  if (/^(?:all(?: my| the)?(?: pages)?|everything)$/.test(name)) return { items: verb === 'unstar' ? starred : pool }
  return named(name, verb === 'unstar' ? starred : pool)
}
