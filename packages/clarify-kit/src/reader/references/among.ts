import { followsPause, tagsAt } from '../words/word'
import type { Form, Reference, Search, Span } from './types'

const MOST_LINKS = 3

/** The name that a pointer counts among, if one follows at `at`: the invoices of "the second invoice". */
function nameAfter(at: number, { words, names, list }: Search) {
  for (let index = at; index <= at + MOST_LINKS && index < words.length && !followsPause(words[index]!); index++) {
    const name = names[index]
    // A word that every sublabel has is the noun for the options: "my last order".
    if (name) return name.likeness!.named || name.options.length === list.labels.length ? name : undefined
    const { article, inflections, preposition } = words[index]!.is
    const isPartitive = preposition && tagsAt(words, index + 1).article && words[at - 1]!.is.all
    if (!article && !inflections && !isPartitive) return
  }
}

/** The options that a pointer counts among, and where it ends. With no name after it, they are `otherwise`. */
export function among(at: number, search: Search, otherwise = search.list.within) {
  const name = nameAfter(at, search)
  return { options: name?.options ?? otherwise, end: name?.end ?? at, name }
}

/** The options that have a value, as in "the March invoices". */
export function fitting(
  form: Form,
  { start, end }: Span,
  fits: (option: number) => boolean,
  search: Search,
): Reference {
  const group = among(end, search)
  const near = group.options.filter(fits)
  // After narrowing, what fits only outside is offered.
  const isGuess = !near.length && !group.name
  const options = isGuess ? [...search.list.labels.keys()].filter(fits) : near
  return { start, end: group.end, options, form, strength: 'partial', isGuess: isGuess && options.length > 0 }
}

export const isValue = ({ form }: Reference) =>
  form === 'date' || form === 'time' || form === 'amount' || form === 'ending'
