import type { List } from '../list/types'
import { NO_TAGS } from '../text/tags'
import { calendarOf } from '../values/calendar'
import type { Word } from '../words/word'
import { findAmount, findEnding } from './amount'
import { findDate } from './date'
import { findExtreme } from './extreme'
import { findGroup } from './group'
import { findLetter } from './letter'
import { findNames } from './name'
import { counts, findNumber } from './number'
import { findPosition } from './position'
import { findRange } from './range'
import { findRecommendation } from './recommendation'
import type { Finder, Reference, Search } from './types'
import { findYesOrNo } from './yes-or-no'

/** The ways to point at an option without its name. At each word, the first that finds something counts. */
const pointers: Finder[] = [
  findRange,
  findGroup,
  findExtreme,
  findPosition,
  findNumber,
  findLetter,
  findRecommendation,
  findYesOrNo,
]

function pointerAt(start: number, search: Search) {
  for (const find of pointers) {
    const reference = find(start, search)
    if (reference) return reference
  }
}

/** A date or an amount is a value, and not loose words: "$10" has nothing to do with "Dec 10". */
function valueAt(start: number, search: Search) {
  const value = findAmount(start, search) ?? findEnding(start, search) ?? findDate(start, search)
  const name = search.names[start]
  if (!value || !name) return value
  const isNameFuller = name.end > value.end || (name.end === value.end && name.likeness!.isWhole)
  // An option may have a word of the calendar, or a second price, that is not its own value.
  const isOnlyName =
    !value.options.length &&
    name.end === value.end &&
    (value.form === 'date' ? name.end === start + 1 : !search.words[start]!.is.relative)
  return isNameFuller || isOnlyName ? undefined : value
}

function referenceAt(start: number, search: Search) {
  const word = search.words[start]!
  const name = search.names[start]
  const value = search.mayHaveValues ? valueAt(start, search) : undefined
  if (value) return value
  // A number or a letter that an option holds may also be a place in the list.
  const isFigure = word.is.numbers || word.key.length === 1
  const isLoneFigure = isFigure && name?.end === start + 1
  const mayPoint = name ? isLoneFigure : isFigure || !(word.is === NO_TAGS || word.is.article || word.is.preposition)
  const pointer = mayPoint ? pointerAt(start, search) : undefined
  const isCount = isLoneFigure && word.key.length < 3 && word.is.numbers && counts(search.words, start)
  return pointer ?? (isCount ? undefined : name)
}

function mayHaveValues(words: readonly Word[], { locale }: List) {
  const { keys } = calendarOf(locale)
  return words.some(({ is, key }) => is.numbers || is.months || keys.has(key))
}

/** The rules read references many times over, which is quick only if all have the same fields in the same order. */
function inOneShape({ start, end, options, form, strength, several, isGuess, likeness }: Reference): Reference {
  return { start, end, options, form, strength, several, isGuess, likeness }
}

/** Everything in the reply that points at an option, in order and without overlap. */
export function findReferences(words: readonly Word[], list: List): readonly Reference[] {
  const search = { words, list, names: findNames(words, list), mayHaveValues: mayHaveValues(words, list) }
  const references: Reference[] = []
  for (let start = 0; start < words.length;) {
    const reference = referenceAt(start, search)
    if (reference) references.push(inOneShape(reference))
    start = reference?.end ?? start + 1
  }
  return references
}
