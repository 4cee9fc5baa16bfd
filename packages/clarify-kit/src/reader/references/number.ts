import type { Hit, List } from '../list/types'
import { isUnspaced } from '../text/split'
import type { Token } from '../text/token'
import { followsPause, isPadding, tagsAt, type Word } from '../words/word'
import type { Finder, Reference } from './types'

/** "2 tickets", "2 of them" and "2 more" count something. "2 add tests" does not. */
export function counts(words: readonly Word[], index: number) {
  const next = words.at(index + 1)
  if (!next || followsPause(next) || next.is.numbers) return false
  const isPartitive = next.is.preposition && tagsAt(words, index + 2).pronoun

  // "I need 2 think" is short for "to".
  if (tagsAt(words, index - 1).wants && (next.is.hedge || next.is.choose || next.is.auxiliary)) return true

  const isOrder = (next.is.command || next.is.action) && index === 0 && words.length > 2
  const isNoun = (next.content || next.is.askedNoun) && !next.is.everyday && !next.is.relative && !isOrder
  return isNoun || isPartitive || !!next.is.more || !!next.is.list || (!!next.is.everyday && next.key !== next.text)
}

/** "any two", "v2" and "-1" are no places in a list. */
function isCountOrPart(words: readonly Word[], index: number) {
  const { gap } = words[index]!
  const { any, other, months } = tagsAt(words, index - 1)
  const before = words[index - 1]
  const isGlued = (gap === '' && !!before && (before.content || !isUnspaced(before.text))) || gap.endsWith('-')
  const isDetermined = any || other || months
  return isGlued || !!isDetermined
}

const hasOtherNumber = (words: readonly Word[]) => words.some(({ is }) => is.numbers && !is.one)

const isNumbered = (label: List['labels'][number]) =>
  label.some(({ is, minutes }) => is.numbers || minutes !== undefined)

/** "2", "option 2", "I'll take 2". A number that a label holds may mean that label instead. */
export const findNumber: Finder = (start, { words, list, hasTimes }) => {
  const word = words[start]!
  if (!word.is.numbers || /\D/.test(word.key) || /[.,]/.test(word.text)) return
  const marker = tagsAt(words, start - 1)
  const isMarked = (marker.item || marker.numberSign) && !followsPause(word)
  if (!isMarked && (counts(words, start) || isCountOrPart(words, start))) return
  if (word.is.one && !isMarked && !hasOtherNumber(words) && !words.every(isPadding)) return

  const hits = list.index.get(word.key) ?? []
  const allNumbered = hits.length > 0 && list.labels.every(isNumbered)
  // The "2" of "EC2" numbers nothing, unless the whole list is numbered that way.
  // Nor, in a reply that says more than the number, does one in the midst of a sentence-long label.
  const isIncidental = ({ name: { tokens }, at = 0 }: Hit) =>
    (at > 0 && !tokens[at]!.gap) || (tokens.length > 4 && words.length > 1)
  const numbering = hits.filter((hit) => hit.at !== undefined && (allNumbered || !isIncidental(hit)))
  const holders = [...new Set(numbering.map(({ name }) => name.option))]
  const place = word.number! >= 1 ? list.shown.slice(word.number! - 1, word.number) : []
  const pointingAt = (options: number[]): Reference => ({
    start,
    end: start + 1,
    options,
    form: 'number',
    strength: 'explicit',
  })
  // Among versions, "version 3" is one that the list lacks. So is "#3" among "#12" and "#7", and "3" among bare numbers.
  const isName = ({ key }: Token) => key === words[start - 1]?.key
  const isOfOwnSeries =
    !holders.length &&
    list.labels.every(
      (label) =>
        isNumbered(label) &&
        ((!label[1] && Number.isInteger(label[0]!.number)) ||
          marker.askedNoun ||
          (marker.numberSign && label.some(isName))),
    )
  if (place.length && isOfOwnSeries && !marker.item && !list.isMarked && !marker.askedVerb)
    return { ...pointingAt(place), isGuess: true }
  if (place.length && (marker.item || (list.isMarked && list.question.markers !== 'letters') || !holders.length))
    return pointingAt(place)
  if (holders.length) {
    // An hour says too little to rule out the place.
    const meansLabel = allNumbered && !isMarked && !(hasTimes && words.length < 4)
    const options = meansLabel ? holders : [...new Set([...holders, ...place])]
    return { ...pointingAt(options), isGuess: hasTimes && !list.within.includes(options[0]!) }
  }
  const isPastEnd = isMarked || (word.number! < 100 && words.every((it) => it === word || !it.content))
  // "#48099" is what a sublabel prints.
  return isPastEnd && (!hits.length || (isMarked && word.key.length < 3)) ? pointingAt([]) : undefined
}
