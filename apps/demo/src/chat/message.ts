import type { AskedQuestion, Prompt } from 'clarify-kit'
import type { Task } from '../workspace/state'

/** One entry of the transcript, in a shape that `buildChatContext` reads. */
export interface Message {
  role: 'user' | 'assistant'
  content: string
  /** The parts of `content`, when it is one of the kit's prompts. */
  prompt?: Prompt
  /** The list that it shows, live or spent. */
  question?: AskedQuestion<Task>
  options?: AskedQuestion<Task>['options']
  /** The item that it is about. */
  itemId?: string
  openedPanel?: { title: string }
  error?: boolean
}
