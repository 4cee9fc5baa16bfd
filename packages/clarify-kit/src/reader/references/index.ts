import type { List } from '../list/types'
import { NO_TAGS, tagsOf } from '../text/tags'
import { calendarOf } from '../values/calendar'
import type { Word } from '../words/word'
import { findAmount, findEnding } from './amount'
import { combined } from './conditions'
import { findDate } from './date'
import { findExtreme } from './extreme'
import { findGroup } from './group'
import { findLetter } from './letter'
import { findNames } from './name'
import { counts, findNumber } from './number'
import { findPosition } from './position'
import { findRange } from './range'
import { findRecommendation } from './recommendation'
import { findTime } from './time'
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
  // "around 3" may be an amount or a time, so the first that fits an option counts.
  const values = [findAmount, findEnding, findDate, findTime].map((find) => find(start, search))
  const value = values.find((it) => it?.options.length) ?? values.findLast(Boolean)
  const name = search.names[start]
  if (!value || !name) return value
  // The time of "Friday 3pm" is a value too, since a label may have it as the end of its range.
  const { isWhole } = name.likeness!
  const isNameFuller = isWhole ? name.end >= value.end : name.end > value.end && !search.words[name.end - 1]!.minutes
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

function hasWordOfValue(words: readonly Word[], { locale }: List) {
  const { keys } = calendarOf(locale)
  const has = tagsOf(words)
  const hasPartOfDay = has.morning || has.noon || has.midday || has.afternoon || has.evening || has.am || has.pm
  return (
    !!(has.numbers || has.months || has.weekend || hasPartOfDay) ||
    words.some(({ key, minutes }) => minutes || keys.has(key))
  )
}

/** It is asked of many replies, so it does without reading the options' values. */
const listsTimes = ({ question, labels, sublabels }: List) =>
  question.options.some(({ facts }) => facts?.date?.includes(':')) ||
  [...labels, ...sublabels].some((tokens) => tokens.some(({ minutes }) => minutes !== undefined))

/** Everything in the reply that points at an option, in order and without overlap. */
export function findReferences(words: readonly Word[], list: List): readonly Reference[] {
  const mayHaveValues = hasWordOfValue(words, list)
  const hasTimes = mayHaveValues && listsTimes(list)
  const search = { words, list, names: findNames(words, list), mayHaveValues, hasTimes }
  const references: Reference[] = []
  for (let start = 0; start < words.length;) {
    const reference = referenceAt(start, search)
    const last = references.at(-1)
    const both = reference && last && mayHaveValues && combined(last, reference, search, referenceAt)
    if (both) references.pop()
    if (reference) references.push(both || reference)
    start = reference?.end ?? start + 1
  }
  return references
}
