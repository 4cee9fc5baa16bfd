import { itemById, ITEMS } from './items'

/** How the pages stand. It is what "undo" puts back. */
export interface Pages {
  /** The page on show; null is the home page. */
  openId: string | null
  /** The pages that were on show before it, oldest first. */
  trail: (string | null)[]
  recentIds: string[]
  starredIds: string[]
  trashedIds: string[]
  /** With whom each page is shared, in words. */
  shares: Record<string, string>
}

export const ACTIONS = ['open', 'close', 'back', 'star', 'unstar', 'share', 'delete', 'restore'] as const

export type Action = (typeof ACTIONS)[number]

/** Something to do to some pages. */
export interface Task {
  verb: Action
  itemIds: string[]
  /** With whom to share them. */
  with?: string
}

export interface Workspace extends Pages {
  /** The pages that were last acted on or spoken of. They are what "it" and "them" stand for. */
  lastIds: string[]
  /** What was done, in the chat or by hand, oldest first. */
  history: (Task & { before: Pages })[]
}

export const FRESH_WORKSPACE: Workspace = {
  openId: null,
  trail: [],
  recentIds: ['sample1', 'sample2', 'sample3'],
  starredIds: [],
  trashedIds: [],
  shares: {},
  lastIds: [],
  history: [],
}

const RECENT_LIMIT = 8
const HISTORY_LIMIT = 50

/** Why a page cannot take an action. A list can be older than what has since happened to its pages. */
export function obstacle(verb: Action, id: string, { starredIds, trashedIds }: Pages) {
  if (!itemById(id)) return 'is gone.'
  if (verb === 'restore') return trashedIds.includes(id) ? undefined : 'is not in the trash.'
  if (trashedIds.includes(id)) return 'is in the trash. Say “restore it” to get it back.'
  if (verb === 'star' && starredIds.includes(id)) return 'is already starred.'
  if (verb === 'unstar' && !starredIds.includes(id)) return 'has no star.'
}

function changeOf(pages: Pages, { verb, itemIds, with: whom = '' }: Task): Partial<Pages> {
  const { openId, trail, recentIds, starredIds, trashedIds, shares } = pages
  const goTo = (id: string | null) => id !== openId && { openId: id, trail: [...trail, openId].slice(-HISTORY_LIMIT) }
  const without = (ids: string[]) => ids.filter((id) => !itemIds.includes(id))
  switch (verb) {
    case 'open':
      return { ...goTo(itemIds[0] ?? null), recentIds: [...itemIds, ...without(recentIds)].slice(0, RECENT_LIMIT) }
    case 'close':
      return { ...goTo(null) }
    case 'back':
      return { openId: trail.at(-1) ?? null, trail: trail.slice(0, -1) }
    case 'share':
      return { shares: { ...shares, ...Object.fromEntries(itemIds.map((id) => [id, whom])) } }
    case 'star':
      return { starredIds: [...without(starredIds), ...itemIds] }
    case 'unstar':
      return { starredIds: without(starredIds) }
    case 'delete':
      return {
        openId: openId && itemIds.includes(openId) ? null : openId,
        trail: trail.filter((id) => !id || !itemIds.includes(id)),
        recentIds: without(recentIds),
        trashedIds: [...without(trashedIds), ...itemIds],
      }
    case 'restore':
      return { trashedIds: without(trashedIds) }
  }
}

export function apply(workspace: Workspace, task: Task): Workspace {
  const { openId, trail, recentIds, starredIds, trashedIds, shares, history } = workspace
  const before = { openId, trail, recentIds, starredIds, trashedIds, shares }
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
