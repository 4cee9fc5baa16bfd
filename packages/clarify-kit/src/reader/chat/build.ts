import { openingMessage } from '../../locales/en/opening'
import { shownOf } from '../../model/protocol/shown'
import type { ChatContext } from '../../model/protocol/types'

/** One message of a transcript. Other fields, and parts that are not text, are ignored. */
export interface ChatMessage {
  role: string
  /** Its text, or its parts. */
  content?: string | readonly ChatPart[] | null
  parts?: readonly ChatPart[]
  /** The options that it showed. */
  options?: ChatContext['lastOptions']
  /** A list of results that it showed. */
  listPreview?: ChatContext['lastListPreview']
  /** What it opened. */
  openedPanel?: ChatContext['lastOpenedPanel']
  /** The error text that it showed. With `true` or an `Error`, that is its own text: an `Error` may hold secrets. */
  error?: string | boolean | { message: string }
}

interface ChatPart {
  type: string
  text?: string
}

/** Where else to learn what was opened. */
export interface ChatContextSources {
  /** The host's action log, oldest first. Its last entry whose `type` starts with "open" outranks the messages. */
  actions?: readonly { type: string; title?: string }[]
  /** Finds the title, as its first group, in an assistant's message. Default: "Opening …" in English. */
  opening?: RegExp
}

function textOf({ content, parts }: ChatMessage) {
  if (typeof content === 'string' && (content || !parts)) return content
  const texts = (parts ?? (content as readonly ChatPart[] | null) ?? []).flatMap(
    (part) => (part.type === 'text' && part.text) || [],
  )
  return texts.join('\n')
}

/** The latest of each thing that a transcript shows. Nothing older is kept, so the history is never sent anywhere. */
export function buildChatContext(
  messages: readonly ChatMessage[],
  { actions, opening = openingMessage }: ChatContextSources = {},
): ChatContext {
  const context: ChatContext = {}
  for (const message of messages) {
    const { role, options, listPreview, openedPanel, error } = message
    const text = textOf(message)
    if (role === 'user' && text) context.lastUserMessage = text
    if (role !== 'assistant') continue
    if (text) context.lastAssistantMessage = text
    if (options?.length) context.lastOptions = options.map(shownOf)
    if (listPreview) {
      const { title, count, items } = listPreview
      context.lastListPreview = { title, count, items: [...items] }
    }
    const title = openedPanel?.title ?? opening.exec(text.slice(0, 300).trim())?.[1]
    if (title) context.lastOpenedPanel = { title }
    if (error) context.lastErrorMessage = typeof error === 'string' ? error : text
  }
  const title = actions?.findLast((action) => /^open/i.test(action.type) && action.title)?.title
  if (title) context.lastOpenedPanel = { title }
  return context
}
