import type { Cause } from '../reader/finding'
import type { Choice } from '../model/protocol/answers'
import type { ResolverRequest } from '../model/protocol/types'
import type { Guess, Memory } from './state'
import type { Answers, AskedQuestion, Provenance, Verdict } from './types'

/** What a reply or a click comes to, before the reducer applies it. */
export interface Turn {
  verdict: Verdict
  /** What tells it from other turns of its kind. */
  cause?: Cause | 'declined' | 'nothing-open' | 'wavers'
  /** A list to show first: a scope's, or one that comes back. */
  opens?: AskedQuestion
  /** The earlier list whose pick it changes, while another stays open. */
  corrects?: AskedQuestion
  /** The question of a series to show first, by its id. */
  goesTo?: string
  /** The answers that it gives to a series, and what of its text none of them used. */
  answers?: Answers
  unused?: string
  /** An earlier sentence that turns out to be the person's own answer. */
  ownAnswer?: string
  /** Another page, or an end to narrowing. */
  view?: Partial<Pick<Memory, 'page' | 'narrowedIds' | 'retry'>>
  /** The options that are ticked after it. */
  ticks?: readonly string[]
  /** It counts as an attempt. */
  isMiss?: boolean
  /** For a "Did you mean…?", the words that are held back until it is answered. */
  guess?: Guess
  /** It holds or forwards the words of the last guess itself, so they are not let go a second time. */
  coversGuess?: boolean
  /** The words that wait for the pick from the list that it `opens`. */
  held?: Guess
  /** It forwards an earlier reply that the kit could not use. */
  sends?: string | null
  /** The words of it that the kit could not use, which the person may send as a message. */
  unread?: string
  /** The same such words have come twice, so they are forwarded. */
  insists?: boolean
  /** The prompt's lead, in place of the usual one. */
  says?: string
  /** What to load from the host's server first: a search, or with "" the next page. */
  loads?: string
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

/** The text is not for the kit. */
export const pass = (rule: string): Turn => ({ verdict: { kind: 'pass', rule } })

/** The kit puts its question. */
export const showing = (rule: string): Turn => ({ verdict: { kind: 'ask', rule } })
