import { factsOf, todayOf, type Facts } from '../values/facts'
import { afterPhrase, followsPause, isUnknown, tagsAt } from '../words/word'
import { among } from './among'

import type { Finder } from './types'

const MINUTES_IN_DAY = 1440

/** When each option is. "Monday 3pm" and "Tuesday 9am" cannot be ordered by their times alone. */
function momentsOf(facts: readonly Facts[], looksBack: boolean | undefined) {
  const hasDays = facts.some(({ day, weekday }) => day !== undefined || weekday !== undefined)
  return facts.map(({ day = NaN, pastDay = day, minutes }) =>
    hasDays ? (looksBack ? pastDay : day) * MINUTES_IN_DAY + (minutes ?? 0) : (minutes ?? NaN),
  )
}

/** "the earliest", "the second cheapest", where every option has a time, a date or a price. */
export const findExtreme: Finder = (start, search) => {
  const { words, list } = search
  const next = tagsAt(words, start + 1)
  const isRanked = words[start]!.is.ordinals && (next.earliest || next.latest || next.cheapest || next.dearest)
  const at = isRanked ? start + 1 : start
  const { is, number } = words[at]!
  const { cheapest, dearest } = is
  // "my last order" is the newest, wherever it stands in the list.
  const isOwn =
    tagsAt(words, start - 1).possessive &&
    !next.item &&
    factsOf(list).every(({ day, pastDay = day }) => pastDay! <= todayOf(list))
  const recent = is.recent || (isOwn && is.gone)
  const latest = is.latest || recent
  const earliest = is.earliest || (isOwn && is.ordinals && number === 1)
  if (!(earliest || latest || cheapest || dearest) || (isRanked && followsPause(words[at]!))) return
  const { options: compared, end } = among(afterPhrase(words, at), search)
  const all = factsOf(list)
  const facts = compared.map((option) => all[option]!)
  const values = cheapest || dearest ? facts.map(({ price }) => price ?? NaN) : momentsOf(facts, recent || isOwn)
  if (values.length < 2 || values.some(Number.isNaN)) return
  const ranked = [...values].sort((a, b) => (latest || dearest ? b - a : a - b))
  const best = ranked[isRanked ? words[start]!.number! - 1 : 0]
  const options = compared.filter((_, index) => values[index] === best)
  // Where the nearest years put some dates ahead and some behind, one that is far off cannot be placed.
  const isGuess =
    (earliest || latest) &&
    !recent &&
    !isOwn &&
    facts.some(({ mayBePast }) => mayBePast) &&
    new Set(facts.map(({ day }) => day! > todayOf(list))).size > 1
  return { start, end, options, form: 'extreme', strength: isUnknown(words[end]) ? 'slight' : 'explicit', isGuess }
}
