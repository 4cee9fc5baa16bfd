import type { AskedQuestion, TranscriptLine } from 'clarify-kit'
import type { Action } from '../workspace/state'

/** One entry of the conversation, in a shape that `buildChatContext` reads. */
export interface Message {
  at: number
  role: 'user' | 'assistant'
  content: string
  /** The list that it shows, live or spent. */
  question?: AskedQuestion<Action>
  options?: AskedQuestion<Action>['options']
  /** The pages that it is about. */
  itemIds?: string[]
  error?: boolean
}

/** The kit's transcript has what the person typed and what the kit said. The app keeps only its own answers. */
export function conversationOf(messages: readonly Message[], transcript: readonly TranscriptLine<Action>[]): Message[] {
  const lines = transcript.map(({ at, from, text, question }): Message => {
    return { at, role: from === 'person' ? 'user' : 'assistant', content: text, question, options: question?.options }
  })
  return [...lines, ...messages].sort((a, b) => a.at - b.at)
}
