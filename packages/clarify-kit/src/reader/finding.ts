import type { Judgement } from './proof/judge'
import type { Reply } from './parse'
import type { Evidence, Reading } from '../question/types'

/** What the session needs to tell apart among readings of one kind. */
export type Cause =
  | 'bare-no'
  | 'not-that'
  | 'other-one'
  | 'torn'
  | 'left-over'
  | 'more'
  | 'assent'
  | 'noise'
  | 'disabled'
  | 'past-end'
  | 'no-fit'
  | 'limits'
  | 'doubted-set'
  | 'slash-command'

/** A reading, with what only the session is told. */
export interface Finding {
  readonly reading: Reading
  readonly cause?: Cause
  /** What a pick rests on. */
  readonly evidence?: Evidence
  /** Every word has been weighed, and is the choice or courtesy. */
  readonly isBare?: boolean
  /** The options of a set that cannot be submitted: they are too few, too many, or in doubt. */
  readonly optionIds?: readonly string[]
  /** The rules are not sure, so a model may know better. */
  readonly isOpen?: boolean
}

/** A reply whose mentions have been judged. */
export interface Judged extends Reply {
  readonly judgements: readonly Judgement[]
}

/** Reads a reply as one kind, or leaves it to the next. */
export type Rule = (reply: Judged) => Finding | undefined
