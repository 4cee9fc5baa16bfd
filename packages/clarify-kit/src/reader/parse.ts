import { tagsOf, type Tags } from './text/tags'
import { toTokens } from './text/tokens'
import { toClauses } from './clauses'
import { findSeries } from './clauses/series'
import type { Clause } from './clauses/types'
import type { List } from './list/types'
import { findReferences } from './references'
import type { Reference } from './references/types'
import { withIdentifiers, withNumbersRegrouped } from './words/identifiers'
import { lookUp } from './words/look-up'
import { mend } from './words/mend'
import { withoutNumbering } from './words/numbering'
import { settle } from './words/settle'
import type { Word } from './words/word'

/** A reply taken apart. Nothing in it is judged yet. */
export interface Reply {
  readonly text: string
  readonly list: List
  readonly words: readonly Word[]
  readonly references: readonly Reference[]
  /** The references that are listed together with the next one. */
  readonly series: ReadonlySet<Reference>
  readonly clauses: readonly Clause[]
  /** The tags of all the words outside references. */
  readonly has: Tags
  /** How many words nothing explains. */
  readonly unexplained: number
}

export function parse(text: string, list: List, given = toTokens(text, list.lexicon)): Reply {
  const tokens = withNumbersRegrouped(given, list)
  const looked = withIdentifiers(lookUp(tokens, list), list)
  const words = mend(settle(withoutNumbering(looked), list), list)
  const references = findReferences(words, list)
  const series = findSeries(references, words)
  const clauses = toClauses(text, words, references, series)
  const has = tagsOf(clauses.map(({ has }) => ({ is: has })))
  const unexplained = clauses.reduce((sum, clause) => sum + clause.unexplained.length, 0)
  return { text, list, words, references, series, clauses, has, unexplained }
}
