import type { MessageFormatItem, ThreadHistoryAdapter, ThreadMessage } from '@assistant-ui/react'

const KEY = 'assistant-ui-messages'

const reviveDate = (name: string, value: string) => (name === 'createdAt' ? new Date(value) : value)

/** Without `update`, assistant-ui does not save a message that waits for a result. */
function inSessionStorage<M>(key: string, idOf: (message: M) => string) {
  const read = (): MessageFormatItem<M>[] => JSON.parse(sessionStorage.getItem(key) ?? '[]', reviveDate)

  async function save(item: MessageFormatItem<M>) {
    const items = new Map([...read(), item].map((each) => [idOf(each.message), each]))
    sessionStorage.setItem(key, JSON.stringify([...items.values()]))
  }

  return { load: async () => ({ messages: read() }), append: save, update: save }
}

/** Keeps the messages for as long as the tab lives. `useChatRuntime` uses `withFormat`, and other runtimes the rest. */
export const history: ThreadHistoryAdapter = {
  ...inSessionStorage<ThreadMessage>(KEY, ({ id }) => id),
  withFormat: ({ format, getId }) => inSessionStorage(`${KEY}:${format}`, getId),
}
