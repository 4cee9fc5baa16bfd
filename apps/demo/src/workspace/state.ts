import { ITEMS } from './items'

/** How the pages stand. It is what "undo" puts back. */
export interface Pages {
  /** The page on show; null is the home page. */
  openId: string | null
  recentIds: string[]
  starredIds: string[]
  trashedIds: string[]
}

export const ACTIONS = ['open', 'close', 'star', 'unstar', 'delete', 'restore'] as const

/** Something to do to some pages. */
export interface Task {
  verb: (typeof ACTIONS)[number]
  itemIds: string[]
}

export interface Workspace extends Pages {
  /** The pages that were last acted on or spoken of. They are what "it" and "them" stand for. */
  lastIds: string[]
  /** What was done, in the chat or by hand, oldest first. */
  history: (Task & { before: Pages })[]
}

export const FRESH_WORKSPACE: Workspace = {
  openId: null,
  recentIds: ['sample1', 'sample2', 'sample3'],
  starredIds: [],
  trashedIds: [],
  lastIds: [],
  history: [],
}

const RECENT_LIMIT = 8
const HISTORY_LIMIT = 50

function changeOf({ openId, recentIds, starredIds, trashedIds }: Pages, { verb, itemIds }: Task): Partial<Pages> {
  const without = (ids: string[]) => ids.filter((id) => !itemIds.includes(id))
  switch (verb) {
    case 'open':
      return { openId: itemIds[0], recentIds: [...itemIds, ...without(recentIds)].slice(0, RECENT_LIMIT) }
    case 'close':
      return { openId: null }
    case 'star':
      return { starredIds: [...without(starredIds), ...itemIds] }
    case 'unstar':
      return { starredIds: without(starredIds) }
    case 'delete':
      return {
        openId: openId && itemIds.includes(openId) ? null : openId,
        recentIds: without(recentIds),
        trashedIds: [...without(trashedIds), ...itemIds],
      }
    case 'restore':
      return { trashedIds: without(trashedIds) }
  }
}

export function apply(workspace: Workspace, task: Task): Workspace {
  const { openId, recentIds, starredIds, trashedIds, history } = workspace
  const before = { openId, recentIds, starredIds, trashedIds }
  return {
    ...before,
    ...changeOf(before, task),
    lastIds: task.itemIds,
    history: [...history, { ...task, before }].slice(-HISTORY_LIMIT),
  }
}

/** Takes the last task back. */
export function undo(workspace: Workspace): Workspace {
  const last = workspace.history.at(-1)
  return last ? { ...last.before, lastIds: last.itemIds, history: workspace.history.slice(0, -1) } : workspace
}

export const liveItems = ({ trashedIds }: Pages) => ITEMS.filter(({ id }) => !trashedIds.includes(id))
