import type { List } from '../list/types'
import { followsPause, tagsAt } from '../words/word'
import type { Search } from './types'

export const allOptions = ({ labels }: List): readonly number[] => labels.map((_, option) => option)

/** The options that a pointer counts among: the invoices of "the second invoice", or else all. */
export function among(at: number, { words, names, list }: Search) {
  let start = at
  while (start < at + 3 && isLink(start)) start++
  const name = start < words.length && !followsPause(words[start]!) ? names[start] : undefined
  if (name?.likeness?.named) return { options: name.options, end: name.end, name }
  return { options: allOptions(list), end: at, name: undefined }

  function isLink(index: number) {
    const { article, inflections, preposition } = tagsAt(words, index)
    const isPartitive = preposition && tagsAt(words, index + 1).article && words[at - 1]!.is.all
    return (article || inflections || isPartitive) && !names[index] && !followsPause(words[index]!)
  }
}
