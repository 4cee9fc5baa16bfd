import type { AbstractChat, ChatRequestOptions, UIMessage } from 'ai'
import type { Delivery } from '../../bridge/types'
import { withoutUnrun } from './approvals'
import { awaitsBrowser, callsIn, carrying, textOf, withChanges, type Part } from './messages'

/** The part of `useChat`'s result that the kit uses. */
export interface Chat<M extends UIMessage> extends Pick<AbstractChat<M>, 'id' | 'messages' | 'status' | 'sendMessage'> {
  setMessages: (update: (messages: M[]) => M[]) => void
}

/** Every shape that `sendMessage` takes. */
export interface Draft {
  id?: string
  role?: string
  text?: string
  parts?: readonly Part[]
  files?: { length: number }
  metadata?: unknown
  messageId?: string
}

/** A draft's text, if that is all there is to it. An attachment or an edit is no answer to a question. */
export function typedIn({ role = 'user', text, parts, files, messageId }: Draft = {}) {
  if (role !== 'user' || files?.length || messageId !== undefined) return
  return parts?.length && parts.every(({ type }) => type === 'text') ? textOf(parts) : text
}

/** Writes what a bridge decides into one chat, and makes its requests. */
export function createSender() {
  /** A request that a click causes needs the same headers and body as a typed one. */
  let options: ChatRequestOptions | undefined
  let draft: Draft = {}
  /** The calls that have changed since the last user message. A server that is sent only that needs them. */
  const changedIds = new Set<string>()

  // Unlike `addToolOutput`, this never sets off the host's `sendAutomaticallyWhen`, which would be a second request.
  function write<M extends UIMessage>(chat: Chat<M>, results: Delivery['results'], saves: Record<string, object> = {}) {
    for (const id of Object.keys({ ...results, ...saves })) changedIds.add(id)
    let written: M[] = []
    chat.setMessages(
      (messages) => (written = withChanges(messages, ({ id }) => ({ output: results[id], saved: saves[id] }))),
    )
    return written
  }

  function takeChanges(messages: readonly UIMessage[]) {
    const changed = callsIn(messages).filter(({ id }) => changedIds.delete(id))
    return changed.map(({ part, result, saved }) => ({ toolCallId: part.toolCallId, output: result, saved }))
  }

  function send<M extends UIMessage>(chat: Chat<M>, message?: Draft) {
    if (message) chat.setMessages(withoutUnrun)
    return chat.sendMessage(message as Parameters<typeof chat.sendMessage>[0], options)
  }

  return {
    /** A retry has neither a draft nor, as a rule, options of its own. */
    remember(next: Draft | undefined, nextOptions: ChatRequestOptions | undefined) {
      draft = next ?? draft
      options = next ? nextOptions : (nextOptions ?? options)
    },

    save: <M extends UIMessage>(chat: Chat<M>, id: string, saved: object) => void write(chat, {}, { [id]: saved }),

    async deliver<M extends UIMessage>(chat: Chat<M>, { results, text, memo }: Delivery) {
      const written = write(chat, results)
      const last = written.at(-1)
      if (text === undefined) return last && !awaitsBrowser(last) ? send(chat) : undefined

      const { metadata } = draft
      const own = draft.parts && typedIn(draft) === text ? draft : { metadata }
      // A draft's id is good for one message.
      draft = { metadata }
      const parts = carrying(own.parts ?? [{ type: 'text', text }], { memo, calls: takeChanges(written) })
      await send(chat, { ...own, parts })
    },

    /** Sends a message as the host gave it, after the results of the calls that it ends. */
    async sendWhole<M extends UIMessage>(chat: Chat<M>, results: Delivery['results'], message?: Draft) {
      const written = write(chat, results)
      draft = { metadata: draft.metadata }
      await send(
        chat,
        message?.parts ? { ...message, parts: carrying(message.parts, { calls: takeChanges(written) }) } : message,
      )
    },
  }
}
