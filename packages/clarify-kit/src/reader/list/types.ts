import type { Language } from '../../locales/types'
import type { Lexicon } from '../text/lexicon'
import type { Token } from '../text/tokens'
import type { Policy, Question, Role } from '../../question/types'

/** A label or an alias. Options are known by their index. */
export interface Name {
  /** Its place among all the names of the list. */
  readonly order: number
  readonly option: number
  readonly tokens: readonly Token[]
}

/** One place where an option has a word. */
export interface Hit {
  /** The name that holds the word. A word of a sublabel goes with the label. */
  readonly name: Name
  /** Where in the name; none for a word of the sublabel. */
  readonly at: number | undefined
  /** The option says that it lacks this: "no window". */
  readonly negated: boolean
}

/** What the host's question and the person's request say about the list. */
export interface Asked {
  /** Words that may stand for any option: the "invoice" of "Which invoice?". */
  readonly nouns: readonly Token[]
  /** Those of them that the question asks for by name. They are never verbs. */
  readonly heads: readonly Token[]
  /** The question's `header`. */
  readonly title: readonly Token[]
  /** The verbs that the list was shown for: the "delete" of "Which one should I delete?". */
  readonly verbs: readonly Token[]
  /** The sentences that ask, whose words a reply may repeat. */
  readonly words: readonly Token[]
  /** A verb of the question or the request destroys, spends, sends or grants. */
  readonly isAtStake: boolean
  readonly destroys: boolean
  /** It asks for a yes or a no. */
  readonly isWhether: boolean
  /** It has a question word, or an "or". */
  readonly isWhich: boolean
  /** It asks nothing of its own: "Are you sure?", or no question at all. */
  readonly isOnlyLeave: boolean
  /** "Shouldn't I…?" */
  readonly isNegated: boolean
}

/** What picking each option would do. */
export interface Stakes {
  /** The options whose pick has consequences. */
  readonly acts: ReadonlySet<number>
  readonly roles: readonly (Role | undefined)[]
  /** Each label's own verb, if the locale knows it or the question has it. */
  readonly verbs: readonly (Token | undefined)[]
  /** The options that say no to what was asked. */
  readonly declining: ReadonlySet<number>
  /** The list is for destroying something. */
  readonly destroys: boolean
}

/** How a list stands when a reply is read. */
interface View {
  /** The options that an earlier reply has narrowed the list to, or else all. */
  readonly within: readonly number[]
  /** Those of them that are on screen, which are what a position counts. */
  readonly shown: readonly number[]
  readonly now: () => number
}

/** A question, prepared once for any number of replies. */
export interface List extends View {
  readonly question: Question
  readonly locale: Language
  readonly lexicon: Lexicon
  readonly policy: Policy
  readonly labels: readonly (readonly Token[])[]
  readonly sublabels: readonly (readonly Token[])[]
  /** The hits of each key, in the order of their names. */
  readonly index: ReadonlyMap<string, readonly Hit[]>
  /** The words of labels and aliases, which a typo may be of. */
  readonly vocabulary: readonly Token[]
  readonly asked: Asked
  readonly stakes: Stakes
  /** The options that the host recommends. */
  readonly recommended: readonly number[]
  /** The person sees a number or a letter on each option. */
  readonly isMarked: boolean
}
