import type { Resolver } from 'clarify-kit'
import { actionOf } from '../assistant/questions'
import { createApp } from '../store'
import { idsOf } from '../workspace/items'
import { createChat } from './chat'
import { conversationOf } from './message'

/** The demo without its page: the real kit, assistant and workspace. */
export function startChat(resolver?: Resolver) {
  const app = createApp()
  const { store, send } = createChat(app, resolver)
  return {
    app,
    store,
    send,
    /** Types each message of "one > two" in turn. */
    async say(script: string) {
      for (const text of script.split(' > ')) await send(text)
    },
    /** Every step that still stands, as "star sample1 sample2". */
    done: () => app.getState().workspace.history.map(({ verb, itemIds }) => [verb, ...itemIds].join(' ')),
    /** What the assistant has said since the last message. */
    said() {
      const messages = conversationOf(app.getState().messages, store.getState().transcript)
      const answers = messages.slice(messages.findLastIndex(({ role }) => role === 'user') + 1)
      return answers.map(({ content }) => content).join(' ')
    },
    /** The open list, as "star sample1 sample2", or "approve roadmap". */
    asked() {
      const { status, question } = store.getState()
      if (!question || status === 'selected') return null
      if (question.approval) return ['approve', ...(app.getState().waiting[question.id] ?? [])].join(' ')
      return [actionOf(question), ...idsOf(question.options.filter(({ value }) => value))].join(' ')
    },
  }
}

export async function after(script: string) {
  const chat = startChat()
  await chat.say(script)
  return chat
}
