import { useAui, useAuiState, type ThreadAssistantMessage } from '@assistant-ui/react'
import { history } from './history'

/** How the last run stands. A failure, a Stop or a reload can leave a message or a pick without its whole answer. */
export function useStatus() {
  const aui = useAui()
  const isBusy = useAuiState(({ thread }) => thread.isRunning)
  const last = useAuiState(({ thread }) => thread.messages.at(-1))
  if (!last) return { isBusy }
  const { id, parentId, role, content, status } = last
  if (role === 'user') return { isBusy, onRetry: () => aui.thread.startRun({ parentId: id }) }

  const keptCount = content.findLastIndex((part) => part.type === 'tool-call' && part.result !== undefined) + 1

  // Picks stay, and half an answer goes. Reloading the message would drop both.
  function retry() {
    if (!keptCount) return aui.thread.startRun({ parentId })
    const thread = aui.thread.export()
    const item = thread.messages.find(({ message }) => message.id === id)!
    const { content, ...message } = item.message as ThreadAssistantMessage
    item.message = { ...message, content: content.slice(0, keptCount) }
    aui.thread.import(thread)
    void history.append(item)
    aui.thread.startRun({ parentId: id })
  }

  const isCutOff = status?.type === 'incomplete'
  const isUnanswered = isCutOff || keptCount === content.length
  return { isBusy, hasFailed: isCutOff && status.reason === 'error', onRetry: isUnanswered ? retry : undefined }
}
