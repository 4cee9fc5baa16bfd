import type { Cause } from '../../interpret'
import type { Choice } from '../../protocol/answers'
import type { ResolverRequest } from '../../protocol/types'
import type { Guess } from '../state'
import type { AskedQuestion, Provenance, Verdict } from '../types'

/** What a reply or a click comes to, before the reducer applies it. */
export interface Turn {
  verdict: Verdict
  /** What tells it from other turns of its kind. */
  cause?: Cause | 'declined' | 'nothing-open'
  /** A list to show first: a scope's, or one that comes back. */
  opens?: AskedQuestion
  /** It counts as an attempt. */
  isMiss?: boolean
  /** For a "Did you mean…?", the words that are held back until it is answered. */
  guess?: Guess
  /** The answer to a question about the chat. */
  answer?: string
  /** Set only when a model had a part in it. */
  provenance?: Provenance
  /** What to ask a model, if there is one, and the turn that its answer makes of this one. */
  consult?: {
    request: ResolverRequest
    decide: (choice: Choice | undefined, message: string | undefined) => Turn | undefined
  }
}
