import type { Tags } from '../../text/tags'
import type { Word } from '../../text/words'
import type { Hit, List } from '../list'
import type { Evidence } from '../types'

/** A word of the reply, with what the list makes of it. */
export interface ReplyWord extends Word {
  hits: Hit[]
  /** The options whose whole name ends at this word. */
  completes: number[] | undefined
  /** It stands in a stretch of the reply that repeats a name, so its punctuation and grammar are the name's. */
  quoted: boolean
  /** It is a word of grammar that, in this name, says as much as any other. */
  telling: boolean
  /** It was mended: surely enough to select, or only enough to ask. */
  mended: 'typo' | 'guess' | undefined
}

/** The options that a stretch of the reply points at. */
export interface Match {
  options: number[]
  rule: string
  evidence: Evidence
  /** All of the options are meant, not one of them. */
  several?: boolean
  /** Good enough for "Did you mean…?" and no more. */
  doubtful?: boolean
  soft?: boolean
  /** It is put as a question or a guess, which is not enough for a destructive option. */
  tentative?: boolean
  /** It is a whole name. */
  whole?: boolean
}

/** A stretch of the reply. */
export interface Span {
  words: ReplyWord[]
  /** The tags of all its words together. */
  has: Tags
  /** How many of its content words no option has. */
  strays: number
}

export interface Clause extends Span {
  /** What it does with the options that it names. */
  stance: 'choice' | 'refusal' | 'question' | 'action'
  /** It ends in a question mark. */
  asks: boolean
  /** The word after it. */
  next: ReplyWord | undefined
  /** Its place in the reply. */
  index: number
  matches: Match[]
}

export interface Reply extends Span {
  text: string
  list: List
  clauses: Clause[]
  /** The matches of all its clauses. */
  matches: Match[]
}
