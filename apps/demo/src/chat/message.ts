import type { AskedQuestion, Prompt } from 'clarify-kit'
import type { Action } from '../assistant/questions'

/** One entry of the transcript, in a shape that `buildChatContext` reads. */
export interface Message {
  role: 'user' | 'assistant'
  content: string
  /** The parts of `content`, when it is one of the kit's prompts. */
  prompt?: Prompt
  /** The list that it shows, live or spent. */
  question?: AskedQuestion<Action>
  options?: AskedQuestion<Action>['options']
  /** The pages that it is about. */
  itemIds?: string[]
  error?: boolean
}
