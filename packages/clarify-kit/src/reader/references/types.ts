import type { Token } from '../text/tokens'
import type { List } from '../list/types'
import type { Word } from '../words/word'

/** A stretch of words, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** How some words point at options. */
export type Form =
  | 'name'
  | 'position'
  | 'number'
  | 'letter'
  | 'range'
  | 'group'
  | 'extreme'
  | 'date'
  | 'time'
  | 'amount'
  | 'ending'
  | 'recommendation'
  | 'yes-or-no'

/**
 * How surely some words are about the list, whatever is then done with them.
 * - `explicit`: a whole name, a position or the like.
 * - `partial`: telling words of a name.
 * - `slight`: words that a sentence may hold by chance.
 */
export type Strength = 'explicit' | 'partial' | 'slight'

/** How the words compare with the name that they are from. */
export interface Likeness {
  readonly isWhole: boolean
  /** How many of the words are in the name, as against the sublabel. */
  readonly named: number
  /** The words of the name that were left out, before and after those that were typed. */
  readonly before: readonly Token[]
  readonly after: readonly Token[]
  /** The name is a phrase, such as "Pin it for now", and not just nouns. */
  readonly hasGrammar: boolean
}

/** Words of the reply that point at some options. It says nothing of whether they are chosen. */
export interface Reference extends Span {
  /** None, where a position is past the end or nothing has the value. */
  readonly options: readonly number[]
  readonly form: Form
  readonly strength: Strength
  /** All of the options are meant, not one of them. */
  readonly several?: boolean
  /** It is no more than like the option: a word with its stem, or "both" of three. */
  readonly isGuess?: boolean
  readonly likeness?: Likeness
}

/** What a finder may look at. `names` has each name that was found, under its start. */
export interface Search {
  readonly words: readonly Word[]
  readonly list: List
  readonly names: readonly (Reference | undefined)[]
  /** The reply has a number or a word of the calendar. Most have neither. */
  readonly mayHaveValues: boolean
  /** Some option has a time of day as well. */
  readonly hasTimes: boolean
}

/** Finds the reference that starts at a word, if one of its form does. */
export type Finder = (start: number, search: Search) => Reference | undefined
