import { answerFromChat } from '../chat/answer'
import { localeOf } from './lists'
import { shownOf } from '../../model/protocol/shown'
import type { ChatContext } from '../../model/protocol/types'
import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'

/** What is on screen: the host's context, with the live list in place of any older one. */
export function chatOf({ question, memory }: State, settings: Settings): ChatContext {
  const chat = settings.context?.() ?? {}
  const own = question ?? (chat.lastOptions ? null : memory.last)
  if (!own) return chat
  return { ...chat, lastOptions: own.options.map(shownOf), ...(question && { lastListPreview: undefined }) }
}

export const answered = (answer: string, rule: string, rest?: string): Turn => {
  return { verdict: { kind: 'answer', action: 'answer_from_context', rule, ...(rest && { rest }) }, answer }
}

export function answerLocally(text: string, chat: ChatContext, settings: Settings, rest?: string): Turn | undefined {
  const answer = answerFromChat(text, chat, !!settings.context, localeOf(settings))
  if (answer) return answered(answer, 'local-answer', rest)
}
