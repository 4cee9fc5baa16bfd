/** A plain yes takes the only `allow`, and a plain no the only `deny`. A lasting choice must be asked for as such. */
export type Role = 'allow' | 'allow-always' | 'deny' | 'deny-always'

/** One thing that the person can choose. */
export interface Option<T = unknown> {
  /** Unique within its list. */
  id: string
  label: string
  /** A second line: where it lives, or what it is. Its words can pick the option too. */
  sublabel?: string
  /** Other names that pick it. They are not shown. */
  aliases?: readonly string[]
  /** Words that a person might use for it: synonyms, examples, symptoms. They are not shown, and only suggest. */
  cues?: readonly string[]
  /** Shown, but never selected. */
  disabled?: boolean
  /**
   * Whether picking it is an act, which takes a plainer reply than other options do. Left out, the kit works that
   * out. `true` asks first unless the reply is its label or a bare position, and `'always'` even after a click.
   */
  confirm?: boolean | 'always'
  /** What it answers to a request for permission. Left out, it is read from the label. */
  role?: Role
  /** What the kit asks before it selects a `confirm` option, in place of "Did you mean…?": what will happen. */
  confirmText?: string
  /** Long prose, shown with the pill. Its words may suggest the option, but never select it. */
  description?: string
  /** A sample of what it leads to, shown as preformatted text while its pill has focus or is suggested. */
  preview?: string
  /** Marked on the pill, and picked by "your call". A label that ends in "(Recommended)" counts too. */
  recommended?: boolean
  /** What "yesterday" and "under $10" are read against, where the label and sublabel do not say it. */
  facts?: { /** An ISO date or date-time. */ date?: string; price?: number }
  /** The host's own data, handed back to `onSelect`. */
  value?: T
}

/**
 * How a reply points at an option.
 * - `literal`: the whole reply is the label, but for case and spacing.
 * - `label`: the label, with only punctuation, articles or polite words around it.
 * - `bare-position`: a position and nothing more ("2", "the second one").
 * - `position`: a position inside a phrase ("go with the second"), or "the cheapest".
 * - `badge`: the letter that a label carries ("d").
 * - `subset`: words that only this option has, and none that fit nothing.
 * - `loose`: a name inside a longer sentence, a description or a typo.
 */
export type Evidence = 'literal' | 'label' | 'bare-position' | 'position' | 'badge' | 'subset' | 'loose'

/** What it takes to select from a list without a model. */
export interface Policy {
  /** The `type` that events report. Default `"custom"`. */
  name?: string
  /** The evidence that selects. */
  selects: readonly Evidence[]
  /** What other evidence leads to: a re-ask (the default), "Did you mean…?", or the model and then the host. */
  otherwise?: 'reask' | 'confirm' | 'model'
  /** Whether the options' `aliases` count. Default true. */
  aliases?: boolean
}

/** The built-in policies. */
export type ClarificationType =
  'general' | 'cross_corpus' | 'panel' | 'workspace' | 'doc' | 'widget_option' | 'selection_only'

/** What a field takes. */
export interface Input {
  kind: 'text' | 'number'
  /** The bounds of a number, or of a text's length. */
  min?: number
  max?: number
  /** Dates and times are those of ISO 8601: "2027-03-10", "2027-03-10T09:30:00Z". */
  format?: 'integer' | 'email' | 'uri' | 'date' | 'date-time'
  /** Offered on a pill, and taken by "the default". */
  default?: string
}

/** A question that is answered by typing. */
export type Field = Omit<Question<never>, 'options'> & { input: Input; options?: undefined }

/** A list to choose from. */
export interface Question<T = unknown> {
  /** From 1 to 1,000, and none with `input`. */
  options: readonly Option<T>[]
  /** Default `"general"`. */
  type?: ClarificationType | Policy
  /** The host's wording, in place of "Which one do you mean?". */
  text?: string
  /** What the person asked that led here. */
  request?: string
  /** With `'mention'`, saying anything of an option picks it, a complaint included. Default `'choice'`. */
  picksBy?: 'choice' | 'mention'
  /** Asking again with the same id is harmless. Made up if left out. */
  id?: string
  /** Several options can be chosen. */
  multiple?: boolean
  /** With `multiple`, the fewest to choose. Default 1. */
  min?: number
  /** With `multiple`, the most to choose. Default all. */
  max?: number
  /** How many pills to show at a time. Default all. */
  pageSize?: number
  /** A word or two that names the question among several. */
  header?: string
  /** Puts a number or a letter on each pill, which the person can type. */
  markers?: 'numbers' | 'letters'
  /** The person may answer in their own words, which is the outcome `other`. */
  allowOther?: boolean
  /** The pills are only suggestions: whatever is not a sure pick is forwarded, and ends the list. */
  optional?: boolean
  /** The pick cannot be taken back, since the host acts on it at once. */
  final?: boolean
  /** You act on the pick only later. Until `store.seal`, it can be changed while other lists are asked. */
  provisional?: boolean
  /** The options are all that there are, so no prompt offers "none of these" or invites a detail. */
  exhaustive?: boolean
  /** Who asks: an agent, a tool or a server. It is shown above the pills. */
  source?: string
  /** The command or change that it is about, shown exactly, as preformatted text. */
  details?: string
  /** When it ends unanswered, in milliseconds since 1970, also across a reload. */
  expiresAt?: number
  /** Makes it a field, whose answer is typed and comes as `other`. */
  input?: Input
  /** The options that are marked, or ticked, and that "the default" takes. */
  defaultIds?: readonly string[]
  /** In a form, it may be left unanswered. */
  skippable?: boolean
  /** In a form, it is asked only if an earlier answer has one of these options. */
  when?: { questionId: string; optionIds: readonly string[] }
  /** A server has more options than these. `loadOptions` gets it. */
  cursor?: string
  /** The kit sets it on a form's review, whose options are the answers. */
  review?: boolean
  /** `askApproval` sets it. */
  approval?: { blocking?: boolean; forwardsNote?: boolean }
}

/** What a reply means. Later releases may add kinds and rules. */
export type Reading = {
  /** The rule that decided, for logs and debugging. */
  rule: string
  /** What the reply asks for beyond its pick, exit or refusal. */
  rest?: string
  /** The way of choosing that the reply fits, in words. */
  frame?: string
  /** Why an option that it names was not selected at once, in words. */
  doubts?: string[]
} & (
  | { kind: 'select'; optionId: string; /** It rests on one word, a typo or a hedge. */ soft: boolean }
  | { kind: 'select-many' | 'ambiguous'; optionIds: string[] }
  | { kind: 'confirm'; optionId: string; /** What the reply said beside its choice of an act. */ unweighed?: string }
  | { kind: 'reject'; /** The options that it refuses by name or position. */ optionIds?: string[] }
  | { kind: 'unclear'; /** The disabled option that it asks for. */ optionId?: string }
  | { kind: 'hesitate' | 'reject-list' | 'confirm-exit' | 'exit' | 'question' | 'remark' | 'other' | 'new-topic' }
)
