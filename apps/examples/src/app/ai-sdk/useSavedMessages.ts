import type { UseChatHelpers } from '@ai-sdk/react'
import type { UIMessage } from 'ai'
import { useEffect } from 'react'

const KEY = 'ai-sdk-messages'

/** Keeps the messages for as long as the tab lives. An open question comes back from them alone. */
export function useSavedMessages({ messages, setMessages }: UseChatHelpers<UIMessage>) {
  useEffect(() => setMessages(JSON.parse(sessionStorage.getItem(KEY) ?? '[]')), [setMessages])
  useEffect(() => {
    if (messages.length) sessionStorage.setItem(KEY, JSON.stringify(messages))
  }, [messages])
}
