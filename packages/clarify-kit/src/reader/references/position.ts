import type { Tags } from '../text/tags'
import type { List } from '../list/types'
import { afterPhrase, followsPause, isPadding, isUnknown, tagsAt, type Word } from '../words/word'
import { among } from './among'
import type { Finder } from './types'

const isPosition = (is: Tags) => is.ordinals || is.top || is.middle || is.last || is.penultimate

/** The position words that belong together from `start`: "second to last", "from the bottom, the third". */
function positionWords(words: readonly Word[], start: number) {
  const first = words[start]!
  for (let index = start + 1; index <= start + 4 && index < words.length; index++) {
    const word = words[index]!

    const countsFromEdge = first.is.ordinals ? word.is.last || word.is.top : word.is.ordinals
    if (followsPause(word) || !(isPadding(word) || word.is.from || countsFromEdge)) break
    if (countsFromEdge)
      return { end: index + 1, nth: first.number ?? word.number!, fromEnd: first.is.last || word.is.last }
  }
  const end = afterPhrase(words, start)
  const nth = first.is.penultimate ? 2 : (first.number ?? 1)
  return { end, nth, fromEnd: first.is.last || first.is.penultimate }
}

/** The options whose own label the word could be: "Second draft", "March 2", or "Floor 2" for "second floor". */
function namesakes(word: Word, noun: Word | undefined, { index, labels, sublabels }: List) {
  const literal = index.get(word.key) ?? []
  const numbered = (index.get(String(word.number)) ?? []).filter(({ name, at }) => {
    const tokens = at === undefined ? sublabels[name.option]! : labels[name.option]!
    const isNumbered = !!at && !!noun && name.tokens[at - 1]!.key === noun.key
    return (
      isNumbered ||
      (/\d/.test(word.text) && !noun?.is.one && !tokens[at!]?.minutes && tokens.some(({ is }) => is.months))
    )
  })
  return [...literal.filter(({ at }) => at === 0 || word.number === undefined || /\d/.test(word.text)), ...numbered]
}

/** "second", "the last one", "the 2nd invoice". */
export const findPosition: Finder = (start, search) => {
  const { words, list } = search
  const word = words[start]!
  if (!isPosition(word.is) || tagsAt(words, start - 1).months) return
  const { end, nth, fromEnd } = positionWords(words, start)
  const next = end < words.length && !followsPause(words[end]!) ? words[end] : undefined

  const isDate = next?.is.months || (next?.is.preposition && tagsAt(words, end + 1).months)
  const isQuantityOrTime = next && !next.hits.length && !next.is.one && (next.is.everyday || next.is.numbers)
  if (isDate || isQuantityOrTime) return

  // An even list has two middles.
  const placesIn = (count: number) =>
    word.is.middle ? [(count - 1) >> 1, count >> 1] : [fromEnd ? count - nth : nth - 1]
  const group = among(end, search, list.shown)
  const counted = group.name ? list.shown.filter((option) => group.options.includes(option)) : group.options
  const inGroup = placesIn(counted.length).flatMap((place) => counted[place] ?? [])
  const inList = placesIn(list.shown.length)
    .map((place) => list.shown[place]!)
    .filter((option) => group.options.includes(option))
  const byName = namesakes(word, next, list)
    .map(({ name }) => name.option)
    .filter((option) => list.within.includes(option))
  // "the first floor" of floors 2 to 4 is a name that the list lacks.
  const isNumbering = !!group.name?.likeness?.after[0]?.is.numbers && !byName.length
  const hasOwnNoun = next?.content && !next.is.action && !group.name
  // The "half" of "two minutes and a half" is "middle" in some languages.
  const isTaggedOn = tagsAt(words, start - 1).and && isUnknown(words[start - 2]) && !words[start - 2]!.is.numbers
  return {
    start,
    end: group.end,
    options: [...new Set([...inList, ...inGroup, ...byName])],
    form: 'position',
    strength: hasOwnNoun || tagsAt(words, start - 1).possessive || isTaggedOn ? 'slight' : 'explicit',
    isGuess: isNumbering || (word.is.gone && tagsAt(words, start - 1).possessive && !next?.is.item),
  }
}
