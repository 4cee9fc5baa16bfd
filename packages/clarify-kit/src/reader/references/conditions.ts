import { tagsOf } from '../text/tags'
import { followsPause, isPadding } from '../words/word'
import { isValue } from './among'
import type { Finder, Reference, Search } from './types'

const isRank = ({ form }: Reference) => form === 'extreme' || form === 'position'

/** What a time or a rank comes to among some options: "the earlier one" of those on Friday. */
function foundAmong(reference: Reference, within: readonly number[], search: Search, find: Finder) {
  const { start, form, options } = reference
  const again = new Set(find(start, { ...search, list: { ...search.list, within, shown: within } })?.options ?? within)
  // "the second one on Friday" may count either way.
  return within.filter((it) => again.has(it) || (form === 'position' && options.includes(it)))
}

/** Conditions that stand side by side are one reference: "tomorrow morning", "the earlier one on Friday". */
export function combined(first: Reference, second: Reference, search: Search, find: Finder): Reference | undefined {
  const { words, list } = search
  // The "not" of "not the morning, tomorrow" ends at the comma.
  const isApart =
    (list.question.multiple || tagsOf(words).negation) && words.slice(first.end, second.start + 1).some(followsPause)
  if (isApart || !words.slice(first.end, second.start).every(isPadding)) return
  const isNarrowing = (it: Reference) => it.form === 'time' || it.form === 'ending' || isRank(it)
  const [given, other] =
    isRank(first) || (isNarrowing(first) && !isNarrowing(second)) ? [second, first] : [first, second]
  if (!isNarrowing(other) || !(isValue(given) || (given.form === 'name' && isValue(other)))) return
  const options = foundAmong(other, given.options, search, find)
  // "mornings, evenings" lists two, and "the second one tomorrow" may say when.
  if (!options.length && (other.form !== 'time' || given.form !== 'date')) return
  const form = isValue(given) ? given.form : other.form
  return { start: first.start, end: second.end, options, form, strength: 'partial', isGuess: given.isGuess }
}
