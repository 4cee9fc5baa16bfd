import type { Question } from 'clarify-kit'
import type { Action, Task } from '../workspace/state'

/** What the assistant wants done. In a real app this would come from your model or back end. */
export type Answer =
  | { type: 'ask'; question: Question<Action>; /** Said first, and only once. */ lead?: string }
  | { type: 'do'; task: Task; /** The words that asked for it. */ text?: string }
  | { type: 'undo' }
  | { type: 'say'; content: string; /** The pages that it is about. */ itemIds?: string[]; error?: boolean }

export const say = (content: string, itemIds?: string[]): Answer => ({ type: 'say', content, itemIds })

/** After a failure, "it" no longer stands for an earlier page. */
export const fail = (content: string): Answer => ({ type: 'say', content, itemIds: [], error: true })

export const quote = (text: string) => `“${text.trim()}”`
