import { useAui, useAuiState } from '@assistant-ui/react'

/** How the last run stands. A failure, a Stop or a reload can leave a message or a pick without its answer. */
export function useStatus() {
  const aui = useAui()
  const isBusy = useAuiState(({ thread }) => thread.isRunning)
  const last = useAuiState(({ thread }) => thread.messages.at(-1))
  if (!last) return { isBusy }

  const results = last.content.map((part) => part.type === 'tool-call' && part.result !== undefined)
  const failure = last.status?.type === 'incomplete' ? last.status : undefined
  const error = failure?.reason === 'error' ? String(Object(failure.error).message ?? failure.error) : undefined
  // Reloading a message would throw away the pick in it, so the new run follows that message.
  const parentId = last.role === 'user' || results.includes(true) ? last.id : last.parentId
  const isUnanswered = failure || last.role === 'user' || results.at(-1)
  return { isBusy, error, onRetry: isUnanswered ? () => aui.thread.startRun({ parentId }) : undefined }
}
