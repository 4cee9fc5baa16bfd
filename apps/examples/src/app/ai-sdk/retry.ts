import type { UseChatHelpers } from '@ai-sdk/react'
import { isToolUIPart, type UIMessage } from 'ai'

type Part = UIMessage['parts'][number]

const isOpenCall = (part: Part) => isToolUIPart(part) && ['input-available', 'approval-requested'].includes(part.state)
const isDecidedCall = (part: Part) => isToolUIPart(part) && /^output-|^approval-responded/.test(part.state)

/** A way to ask again, if a failure, a Stop or a reload has left a message or a pick without its whole answer. */
export function retryOf({ messages, error, setMessages, sendMessage }: UseChatHelpers<UIMessage>) {
  const last = messages.at(-1)
  if (!last) return
  if (last.role === 'user') return () => sendMessage()

  const ending = last.parts.at(-1)
  const isWhole = last.parts.some(isOpenCall) || (ending?.type === 'text' && ending.state !== 'streaming')
  if (isWhole && !error) return

  return () => {
    // Picks stay, and half an answer goes. `regenerate()` would drop both.
    const parts = last.parts.slice(0, last.parts.findLastIndex(isDecidedCall) + 1)
    setMessages([...messages.slice(0, -1), ...(parts.length ? [{ ...last, parts }] : [])])
    return sendMessage()
  }
}
