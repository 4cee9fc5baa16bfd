import { hasAntecedent } from './antecedents'
import { isEmptyPronoun } from './empty-pronouns'
import { clauseAfter, hasNoun, is, isContent, isNoun, nounsBefore, type Word } from './words'

/** A word or phrase that points at something. */
export interface Reference {
  text: string
  /** `pointer` is "that", "those ones" or "the other one": something that was shown. */
  kind: 'person' | 'pronoun' | 'pointer'
  /**
   * - `inside`: the query seems to name it.
   * - `spare`: it is outside the query, but work can start without it.
   * - `needed`: it is outside the query, and there is nothing to act on without it.
   */
  target: 'inside' | 'spare' | 'needed'
}

/** Each candidate costs a pass over the query, and a late one has earlier words to point at. */
const MOST_CANDIDATES = 12

const textOf = (words: readonly Word[]) => words.map(({ text }) => text).join(' ')

/** The words from a determiner to its placeholder: "that first one". */
function placeholderPhrase(words: readonly Word[], at: number): Word[] | undefined {
  const phrase = words.slice(at, at + 3)
  const end = phrase.findIndex((word) => is(word, 'placeholder'))
  if (end > 0 && phrase.slice(1, end).every((word) => is(word, 'modifier'))) return phrase.slice(0, end + 1)
}

/** "Find a lamp like that" has an object of its own; "find reviews of it" has not. */
function hasOwnObject(words: readonly Word[], at: number): boolean {
  return !is(words[at - 1], 'preposition') && nounsBefore(words, at).length > 0
}

/** "This page" is at hand, and "that blue lamp" describes itself. */
function describesItself(words: readonly Word[], at: number): boolean {
  const rest = clauseAfter(words, at)
  const head = rest.findIndex((word) => !is(word, 'modifier'))
  const isDeterminer = isContent(rest[head]) || (is(words[at - 1], 'verb', 'preposition') && is(rest[head], 'verb'))
  if (!isDeterminer) return false
  if (rest.some(({ isName }) => isName)) return true
  // In "is this correct" the last word is no noun.
  if (is(words[at], 'near')) return !(at === 1 && is(words[0], 'be') && rest.length === 1)
  return !is(words[at - 1], 'be', 'auxiliary') && rest.filter((_, index) => isNoun(words, at + 1 + index)).length > 1
}

function referenceAt(words: readonly Word[], at: number, isRequest: boolean): Reference | undefined {
  const word = words[at]
  const phrase = is(word, 'definite', 'near', 'far') ? placeholderPhrase(words, at) : undefined
  if (is(word, 'definite')) {
    return phrase && !hasNoun(words) ? { text: textOf(phrase), kind: 'pointer', target: 'needed' } : undefined
  }
  if (!word || isEmptyPronoun(words, at)) return

  const kind = is(word, 'person') ? 'person' : is(word, 'near', 'far') ? 'pointer' : 'pronoun'
  const isSpare = (kind === 'pointer' && describesItself(words, at)) || (isRequest && hasOwnObject(words, at))
  const target = hasAntecedent(words, at) ? 'inside' : isSpare ? 'spare' : 'needed'
  return { text: textOf(phrase ?? [word]), kind, target }
}

/** The references in a query, in order. */
export function findReferences(words: readonly Word[], isRequest: boolean): Reference[] {
  return [...words.keys()]
    .filter((at) => is(words[at], 'definite', 'person', 'plural', 'thing', 'near', 'far'))
    .slice(0, MOST_CANDIDATES)
    .flatMap((at) => referenceAt(words, at, isRequest) ?? [])
}
