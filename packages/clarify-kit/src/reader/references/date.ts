import { calendarOf } from '../values/calendar'
import { dayNumber, daysOf, nearestDay, partsOf, relativeAt, weekdayAt, weekdayOf, writtenAt } from '../values/dates'
import { calendarOfList, factsOf, todayOf, type Facts } from '../values/facts'
import { afterPhrase, tagsAt } from '../words/word'
import { fitting } from './among'
import type { Finder, Search } from './types'

/** Some days that a reply names. `end` is the word after them. */
interface Days {
  end: number
  /** The first and the last of them, where they are in one stretch. */
  stretch?: readonly [number, number]
  /** Which options they fit. */
  fits: (facts: Facts) => boolean
  /** It has a day in figures, which must not be taken for another number. */
  hasFigure?: boolean
}

function writtenDays(start: number, { words, list }: Search): Days | undefined {
  const written = writtenAt(words, start, calendarOfList(list))
  // "may I…".
  if (!written || (!written.day && tagsAt(words, written.end).speaker)) return
  const first = nearestDay(written, todayOf(list))
  const { year, month } = partsOf(first)
  const fits = ({ day, isMonthOnly }: Facts) => {
    const parts = partsOf(day ?? NaN)
    const isSameDay = !written.day || (!isMonthOnly && parts.day === written.day)
    return parts.month === written.month && isSameDay && parts.year === (written.year ?? parts.year)
  }
  const stretch = [first, written.day ? first : dayNumber(year, month + 1, 0)] as const
  return { end: written.end, stretch, fits, hasFigure: !!written.day }
}

function relativeDays(start: number, { words, list }: Search): Days | undefined {
  const relative = relativeAt(words, start, calendarOf(list.locale))
  if (!relative) return
  const stretch = daysOf(relative, todayOf(list))
  const [first, last] = stretch
  // An option may give only its weekday.
  const fits = ({ day, weekday, isMonthOnly }: Facts) =>
    day === undefined ? first === last && weekday === weekdayOf(first) : day >= first && day <= last && !isMonthOnly
  return { end: start + relative.keys.length, stretch, fits }
}

/** "Friday" is any Friday. "last Friday" is the one before today, and "next Friday" the one after. */
function weekdays(start: number, { words, list }: Search): Days | undefined {
  if (words[start]!.is.weekend && !tagsAt(words, start - 1).gone)
    return { end: afterPhrase(words, start), fits: ({ weekday }) => weekday! % 6 === 0 }
  const calendar = calendarOf(list.locale)
  const directionAt = (index: number) => (tagsAt(words, index).coming ? 1 : tagsAt(words, index).gone ? -1 : 0)
  const at = directionAt(start) && start + 1 < words.length ? start + 1 : start
  const weekday = weekdayAt(words, at, calendar)
  if (weekday < 0) return
  const after = at + calendar.weekdays[weekday]!.length
  const direction = directionAt(start) || directionAt(after)
  if (!direction) return { end: after, fits: (facts) => facts.weekday === weekday }
  const today = todayOf(list)
  const day = today + direction * ((7 + direction * (weekday - weekdayOf(today))) % 7 || 7)
  const fits = (facts: Facts) => (facts.day === undefined ? facts.weekday === weekday : facts.day === day)
  return { end: at > start ? after : after + 1, stretch: [day, day], fits }
}

/** "yesterday", "last Friday", "12/28", "before March". */
export const findDate: Finder = (start, search) => {
  const { words, list } = search
  const { earlierThan, laterThan, nextDay } = words[start]!.is
  let at = start
  while (
    (earlierThan || laterThan) &&
    at < words.length - 1 &&
    (words[at]!.is === words[start]!.is || words[at]!.is.article)
  )
    at++
  const days = writtenDays(at, search) ?? weekdays(at, search) ?? relativeDays(at, search)
  if (!days) return

  const facts = factsOf(list)
  const mayMislead = days.hasFigure && words.slice(at, days.end).some(({ hits }) => hits.length)
  if (!mayMislead && facts.every(({ day, weekday }) => day === undefined && weekday === undefined)) return
  const [first, last] = days.stretch ?? [NaN, NaN]
  const fits = (option: Facts) => {
    const day = option.day ?? NaN
    if (at > start) return earlierThan ? day < first : nextDay ? day === last + 1 : day > last
    return days.fits(option)
  }
  return fitting('date', { start, end: days.end }, (option) => fits(facts[option]!), search)
}
