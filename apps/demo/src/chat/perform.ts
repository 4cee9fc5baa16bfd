import type { App } from '../store'
import { itemsById, namesOf } from '../workspace/items'
import type { Pages, Task } from '../workspace/state'

const PAST_TENSE = {
  open: 'Opened',
  close: 'Closed',
  star: 'Starred',
  unstar: 'Unstarred',
  delete: 'Deleted',
  restore: 'Restored',
}

/** Why a page cannot take a task. A list can be older than what has since happened to its pages. */
function obstacle(verb: Task['verb'], id: string, { openId, starredIds, trashedIds }: Pages) {
  if (verb === 'restore') return trashedIds.includes(id) ? undefined : 'is not in the trash.'
  if (trashedIds.includes(id)) return 'is in the trash. Say “restore it” to get it back.'
  if (verb === 'star' && starredIds.includes(id)) return 'is already starred.'
  if (verb === 'unstar' && !starredIds.includes(id)) return 'has no star.'
  if (verb === 'close' && openId !== id) return 'is not open.'
}

/** Does as much of a task as can be done, and says in the chat what came of it. */
export function perform(app: App, { verb, itemIds }: Task) {
  const { workspace } = app.getState()
  const done: string[] = []
  for (const id of itemIds) {
    const why = itemsById([id]).length ? obstacle(verb, id, workspace) : 'is gone.'
    const content = `${namesOf([id]) || 'That page'} ${why}`
    if (why) app.post({ role: 'assistant', content, itemIds: [id], error: true })
    else done.push(id)
  }
  if (!done.length) return
  app.run({ verb, itemIds: done })
  const hint = verb === 'delete' ? ' Say “undo” to take that back.' : ''
  app.post({ role: 'assistant', content: `${PAST_TENSE[verb]} ${namesOf(done)}.${hint}`, itemIds: done })
}

const UNDONE = {
  open: 'Went back from',
  close: 'Reopened',
  star: PAST_TENSE.unstar,
  unstar: PAST_TENSE.star,
  delete: PAST_TENSE.restore,
  restore: PAST_TENSE.delete,
}

/** Takes back the last step, whether it was made in the chat or by hand. */
export function performUndo(app: App) {
  const last = app.getState().workspace.history.at(-1)
  if (!last) return app.post({ role: 'assistant', content: 'There is nothing to undo.', error: true })
  app.undo()
  app.post({ role: 'assistant', content: `${UNDONE[last.verb]} ${namesOf(last.itemIds)}.`, itemIds: last.itemIds })
}
