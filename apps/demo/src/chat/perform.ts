import type { App } from '../store'
import { namesOf } from '../workspace/items'
import { obstacle, type Task } from '../workspace/state'

const PAST_TENSE = {
  open: 'Opened',
  close: 'Closed',
  star: 'Starred',
  unstar: 'Unstarred',
  share: 'Shared',
  delete: 'Deleted',
  restore: 'Restored',
}

function sayWhereWeAre(app: App) {
  const { openId } = app.getState().workspace
  const itemIds = openId ? [openId] : []
  app.post({ role: 'assistant', content: `Back at ${namesOf(itemIds) || 'the home page'}.`, itemIds })
}

/** Does as much of a task as can be done, and says in the chat what came of it. */
export function perform(app: App, task: Task) {
  const { verb, itemIds } = task
  if (verb === 'back') {
    app.run(task)
    return sayWhereWeAre(app)
  }
  const done: string[] = []
  for (const id of itemIds) {
    const why = obstacle(verb, id, app.getState().workspace)
    if (why)
      app.post({ role: 'assistant', content: `${namesOf([id]) || 'That page'} ${why}`, itemIds: [id], error: true })
    else done.push(id)
  }
  if (!done.length) return
  app.run({ ...task, itemIds: done })
  const ending = verb === 'delete' ? '. Say “undo” to take that back.' : task.with ? ` with ${task.with}.` : '.'
  app.post({ role: 'assistant', content: `${PAST_TENSE[verb]} ${namesOf(done)}${ending}`, itemIds: done })
}

const UNDONE = {
  star: PAST_TENSE.unstar,
  unstar: PAST_TENSE.star,
  share: 'Took back the sharing of',
  delete: PAST_TENSE.restore,
  restore: PAST_TENSE.delete,
}

/** Takes back the last step, whether it was made in the chat or by hand. */
export function performUndo(app: App) {
  const last = app.getState().workspace.history.at(-1)
  if (!last) return app.post({ role: 'assistant', content: 'There is nothing to undo.', error: true })
  app.undo()
  const { verb, itemIds } = last
  if (verb === 'open' || verb === 'close' || verb === 'back') return sayWhereWeAre(app)
  app.post({ role: 'assistant', content: `${UNDONE[verb]} ${namesOf(itemIds)}.`, itemIds })
}
