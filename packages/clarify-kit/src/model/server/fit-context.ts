import type { ChatContext, ReflectionContext } from '../protocol/types'
import { clip, sizeOf } from './clip'

// Sizes are in characters of JSON. They add up to under 8,000 for a chat, and under 12,000 for the gate's context.
const MESSAGE = 1000
const LABEL = 200
const DESCRIPTION = 300
const LIST = 2000

/** The first items that fit, with the full count, so that the model can tell a part of a list from the whole. */
function fitList<T, Fitted>(items: readonly T[], fit: (item: T) => Fitted, count = items.length) {
  const kept: Fitted[] = []
  let room = LIST
  for (const item of items) {
    const fitted = fit(item)
    room -= sizeOf(fitted) + 1
    if (room < 0) break
    kept.push(fitted)
  }
  return { count, items: kept }
}

/** What a model sees of a chat. */
export function fitChat(chat: ChatContext) {
  const { lastOptions: options, lastListPreview: preview, lastOpenedPanel: panel } = chat
  return {
    lastAssistantMessage: clip(chat.lastAssistantMessage, MESSAGE),
    lastUserMessage: clip(chat.lastUserMessage, MESSAGE),
    lastErrorMessage: clip(chat.lastErrorMessage, MESSAGE),
    lastOpenedPanel: panel && { title: clip(panel.title, LABEL) },
    lastOptions:
      options &&
      fitList(options, ({ label, sublabel, description }) => ({
        label: clip(label, LABEL),
        sublabel: clip(sublabel, LABEL),
        description: clip(description, DESCRIPTION),
      })),
    lastListPreview: preview && {
      title: clip(preview.title, LABEL),
      ...fitList(preview.items, (item) => clip(item, LABEL), Math.max(preview.count, preview.items.length)),
    },
  }
}

/** What a model sees of the gate's context. */
export function fitReflectionContext({ previousTurn, keyFindings, referenceResolution, chat }: ReflectionContext) {
  return {
    previousTurn: clip(previousTurn, MESSAGE),
    keyFindings: keyFindings && fitList([keyFindings].flat(), (finding) => clip(finding, MESSAGE)),
    referenceResolution,
    chat: chat && fitChat(chat),
  }
}
