import { afterPhrase, followsPause, isPadding, tagsAt, type Word } from '../words/word'
import { among } from './among'
import type { Finder } from './types'

const isCount = (word: Word | undefined) => !!word?.is.numbers && word.number! > 1 && !followsPause(word)

const isEdge = (word: Word | undefined) => word?.is.top || word?.is.last || (word?.is.ordinals && word.number === 1)

/** "those two", or "the three" of three. */
const findCounted: Finder = (start, { words, list }) => {
  const isTheLot =
    list.question.multiple &&
    tagsAt(words, start - 1).article &&
    !/\d/.test(words[start]!.text) &&
    words[start]!.number === list.within.length
  const isThose = (tagsAt(words, start - 1).plural || isTheLot) && !words[start + 1]?.content
  if (!isCount(words[start]) || !isThose) return
  const options = list.within
  const isGuess = words[start]!.number !== options.length
  return {
    start,
    end: start + 1,
    options,
    form: 'group',
    strength: 'explicit',
    several: true,
    isGuess,
  }
}

/** "the rest", which a set takes to mean the options that it does not name. */
const findRemainder: Finder = (start, { words, list }) => {
  const end = afterPhrase(words, start)
  if (list.question.multiple)
    return { start, end, options: list.within, form: 'group', strength: 'slight', several: true }
}

/** "both", "all the invoices", "the first two". */
export const findGroup: Finder = (start, search) => {
  const { words } = search
  const { is } = words[start]!
  if (is.numbers) return findCounted(start, search)
  if (is.remainder) return findRemainder(start, search)
  if (!is.all && !(isEdge(words[start]) && isCount(words[start + 1]))) return

  const after = afterPhrase(words, start)
  // The "both" of "both D and E" only leads to the names.
  if (
    is.both &&
    (search.names[after]?.options.length === 1 || (tagsAt(words, after).numbers && tagsAt(words, after + 1).and))
  )
    return
  const counted = isCount(words[after]) ? words[after] : undefined
  // Some languages say "the two first".
  const edge = [words[start], words[after]].find(isEdge)
  const isOfThese = words.slice(after, after + 2).some((word) => word.is.plural && word.is.article)
  const end = counted || isEdge(words[after]) ? after + 1 : after
  const group = among(end, search, edge || isOfThese ? search.list.shown : undefined)
  // "all the people" and "the last 50 lines" are about other things.
  const noun = words.slice(group.end, group.end + 3).find((word) => followsPause(word) || !isPadding(word))
  if (!group.name && noun?.content && !followsPause(noun)) return
  // So are "all in one go" and "apply it all".
  const isAdverb = tagsAt(words, after).from || (tagsAt(words, start - 1).pronoun && !tagsAt(words, start - 1).plural)
  if (isAdverb) return

  const size = counted?.number ?? (is.both ? 2 : group.options.length)
  const atEdge = edge?.is.last ? group.options.slice(-size) : group.options.slice(0, size)
  const options = edge ? atEdge : group.options
  if (options.length < 2) return
  const strength = edge || is.both ? 'explicit' : 'slight'
  return { start, end: group.end, options, form: 'group', strength, several: true, isGuess: size !== options.length }
}
