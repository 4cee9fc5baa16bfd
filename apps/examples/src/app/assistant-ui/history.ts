import type { ExportedMessageRepositoryItem as Item, ThreadHistoryAdapter } from '@assistant-ui/react'

const KEY = 'assistant-ui-messages'

const read = (): Item[] =>
  JSON.parse(sessionStorage.getItem(KEY) ?? '[]', (name, value) => (name === 'createdAt' ? new Date(value) : value))

async function save(item: Item) {
  const items = new Map([...read(), item].map((each) => [each.message.id, each]))
  sessionStorage.setItem(KEY, JSON.stringify([...items.values()]))
}

/** Keeps the messages for as long as the tab lives. Without `update`, a message that waits for a result is not saved. */
export const history: ThreadHistoryAdapter = { load: async () => ({ messages: read() }), append: save, update: save }
