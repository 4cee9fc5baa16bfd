import type { App } from '../store'
import { itemById, nameOf } from '../workspace/items'
import { opposite, type Task } from '../workspace/state'

const PAST_TENSE = { open: 'Opened', star: 'Starred', unstar: 'Unstarred', delete: 'Deleted', restore: 'Restored' }

/** Does a task and says so in the chat. The task that it `replaces` is taken back first. */
export function perform(app: App, task?: Task, replaces?: Task) {
  const undo = replaces && opposite(replaces)
  if (undo) perform(app, undo)

  const item = itemById(task?.itemId)
  if (!task || !item) return
  app.run(task)
  app.post({
    role: 'assistant',
    content: `${PAST_TENSE[task.verb]} ${nameOf(item)}.${task.verb === 'delete' ? ' Say “undo” to get it back.' : ''}`,
    itemId: item.id,
    openedPanel: task.verb === 'open' ? { title: nameOf(item) } : undefined,
  })
}
