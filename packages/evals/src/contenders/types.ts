import type { Case } from '../cases/format'

/**
 * - `list`: the input is a reply to the case's options.
 * - `confirm`: it is a reply to "Did you mean X?".
 * - `approval`: it is a reply to a request to run a command.
 * - `gate`: it is a first message, with no context.
 * - `follow-up`: it is a message after an earlier turn.
 */
export type Task = 'list' | 'confirm' | 'approval' | 'gate' | 'follow-up'

/** What a contender made of a case. */
export interface Answer {
  /** An outcome's kind for `list`; `yes` or `no` for `confirm` and `approval`; `clarify`, `proceed` or `follow-up` for the gate. */
  kind: string
  /** The option that was selected or suggested. */
  index?: number
  /** The options of a `multiple` question that were submitted, or else are ticked. */
  indexes?: number[]
  rule?: string
  closedList?: boolean
  /** The host got the whole input to route. */
  forwardedWhole?: boolean
  calledModel?: boolean
}

/** One column of the table. */
export interface Contender {
  name: string
  /** It only matches options: it has no "Did you mean", and no notion of a new topic. */
  isPeer?: boolean
  hasModel?: boolean
  tasks: Partial<Record<Task, (testCase: Case) => Answer | Promise<Answer>>>
}
