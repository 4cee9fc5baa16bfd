import { docs } from './content/docs'
import { notes } from './content/notes'
import { panels } from './content/panels'
import { trips } from './content/trips'
import { workspaces } from './content/workspaces'
import type { Item, Kind } from './types'

/** The kinds that the sidebar and the home page list. Trips are too many, and have the Logbook. */
export const KINDS: readonly Kind[] = ['doc', 'note', 'panel', 'workspace']

/** The section of the app in which each kind lives. */
export const PLACES: Record<Kind, string> = {
  doc: 'Docs',
  note: 'Notes',
  panel: 'Panels',
  workspace: 'Workspaces',
  trip: 'Logbook',
}

const byKind = { doc: docs, note: notes, panel: panels, workspace: workspaces, trip: trips }

/** Everything in the app. Names overlap on purpose, so that the assistant has to ask. */
export const ITEMS: readonly Item[] = [...KINDS, 'trip' as const].flatMap((kind) =>
  byKind[kind].map((item) => ({ ...item, kind })),
)

export const itemById = (id: string | null | undefined) => ITEMS.find((item) => item.id === id)

export const itemsById = (ids: readonly string[]) => ids.flatMap((id) => itemById(id) ?? [])

export const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id)

/** The title, with the date or kind where another item has the same one. */
export function nameOf(item: Item): string {
  const shared = ITEMS.some((other) => other !== item && other.title === item.title)
  return shared ? `${item.title} (${item.date ? item.topic : item.kind})` : item.title
}

const MOST_NAMED = 6

export const namesOf = (ids: readonly string[]) =>
  ids.length > MOST_NAMED ? `${ids.length} pages` : new Intl.ListFormat('en').format(itemsById(ids).map(nameOf))
