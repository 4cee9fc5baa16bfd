import type { Tags } from '../text/tags'
import type { Reference, Span } from '../references/types'
import type { Word } from '../words/word'

/** What a clause does, by its grammar alone. */
export type Stance = 'statement' | 'refusal' | 'question'

/** A stretch of the reply that says one thing. */
export interface Clause extends Span {
  /** Its place in the reply. */
  readonly index: number
  readonly words: readonly Word[]
  readonly references: readonly Reference[]
  /** Its words outside the references. The "not" of an option called "Do not disturb" is none of them. */
  readonly free: readonly Word[]
  /** The tags of the free words together. */
  readonly has: Tags
  /** The free words that are not grammar: what the clause says that nothing explains. */
  readonly unexplained: readonly Word[]
  readonly stance: Stance
  /** It ends in a question mark. */
  readonly asks: boolean
}
