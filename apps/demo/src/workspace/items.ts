import { docs } from './content/docs'
import { notes } from './content/notes'
import { panels } from './content/panels'
import { workspaces } from './content/workspaces'
import type { Item, Kind } from './types'

export const KINDS: readonly Kind[] = ['doc', 'note', 'panel', 'workspace']

/** The section of the app in which each kind lives. */
export const PLACES: Record<Kind, string> = { doc: 'Docs', note: 'Notes', panel: 'Panels', workspace: 'Workspaces' }

const byKind = { doc: docs, note: notes, panel: panels, workspace: workspaces }

/** Everything in the app. Names overlap on purpose, so that the assistant has to ask. */
export const ITEMS: readonly Item[] = KINDS.flatMap((kind) => byKind[kind].map((item) => ({ ...item, kind })))

export const itemById = (id: string | null | undefined) => ITEMS.find((item) => item.id === id)

export const itemsById = (ids: readonly string[]) => ids.flatMap((id) => itemById(id) ?? [])

/** The title, with the kind where another item has the same one. */
export function nameOf(item: Item): string {
  const shared = ITEMS.some((other) => other !== item && other.title === item.title)
  return shared ? `${item.title} (${item.kind})` : item.title
}
