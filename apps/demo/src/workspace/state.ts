import { ITEMS } from './items'

export interface Workspace {
  /** The page on show; null is the home page. */
  openId: string | null
  /** The item that was last opened, changed or spoken of. It is what "it" stands for. */
  lastId: string | null
  recentIds: string[]
  starredIds: string[]
  trashedIds: string[]
}

/** Something to do to an item. It is the `value` of each option. */
export interface Task {
  verb: 'open' | 'star' | 'unstar' | 'delete' | 'restore'
  itemId: string
}

export const FRESH_WORKSPACE: Workspace = {
  openId: null,
  lastId: null,
  recentIds: ['sample1', 'sample2', 'sample3'],
  starredIds: [],
  trashedIds: [],
}

const RECENT_LIMIT = 8

const without = (ids: string[], id: string) => ids.filter((other) => other !== id)

export function apply(workspace: Workspace, { verb, itemId }: Task): Workspace {
  const { openId, recentIds, starredIds, trashedIds } = workspace
  switch (verb) {
    case 'open':
      if (trashedIds.includes(itemId)) return workspace
      return { ...workspace, openId: itemId, recentIds: [itemId, ...without(recentIds, itemId)].slice(0, RECENT_LIMIT) }
    case 'star':
      return { ...workspace, starredIds: [...without(starredIds, itemId), itemId] }
    case 'unstar':
      return { ...workspace, starredIds: without(starredIds, itemId) }
    case 'delete':
      return {
        ...workspace,
        openId: openId === itemId ? null : openId,
        recentIds: without(recentIds, itemId),
        trashedIds: [...without(trashedIds, itemId), itemId],
      }
    case 'restore':
      return { ...workspace, trashedIds: without(trashedIds, itemId) }
  }
}

const OPPOSITES = { star: 'unstar', unstar: 'star', delete: 'restore', restore: 'delete' } as const

/** The task that takes this one back. Opening needs none: the next page takes its place. */
export const opposite = ({ verb, itemId }: Task): Task | undefined =>
  verb === 'open' ? undefined : { verb: OPPOSITES[verb], itemId }

export const liveItems = ({ trashedIds }: Workspace) => ITEMS.filter(({ id }) => !trashedIds.includes(id))
