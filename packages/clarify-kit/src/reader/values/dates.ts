import { spellingOf, type Token } from '../text/token'
import { followsPause, tagsAt } from '../words/word'
import { spells, type Calendar, type Relative } from './calendar'

/** A date as it was written: any of its parts may be missing. `end` is the token after it. */
interface Written {
  readonly end: number
  readonly year?: number
  /** From 1. */
  readonly month?: number
  readonly day?: number
}

const DAY_MS = 86_400_000

/** Days since 1970 by the local calendar. A day or month past its end runs on into the next. */
export const dayNumber = (year: number, month: number, day: number) => Date.UTC(year, month - 1, day) / DAY_MS
export const dayOf = (date: Date) => dayNumber(date.getFullYear(), date.getMonth() + 1, date.getDate())
export const weekdayOf = (day: number) => new Date(day * DAY_MS).getUTCDay()

export function partsOf(day: number) {
  const date = new Date(day * DAY_MS)
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() }
}

/** A date without a year is the nearest one, so in late December "Jan 1" comes after "Dec 28". */
export function nearestDay({ year, month = 1, day = 1 }: Omit<Written, 'end'>, today: number) {
  if (year) return dayNumber(year, month, day)
  const candidates = [0, 1, -1].map((offset) => dayNumber(partsOf(today).year + offset, month, day))
  return candidates.reduce((best, other) => (Math.abs(other - today) < Math.abs(best - today) ? other : best))
}

/** The first and the last day of "yesterday" or "next month". A week starts on Monday. */
export function daysOf({ unit, offset }: Relative, today: number): [first: number, last: number] {
  const { year, month } = partsOf(today)
  if (unit === 'day') return [today + offset, today + offset]
  if (unit === 'month') return [dayNumber(year, month + offset, 1), dayNumber(year, month + offset + 1, 0)]
  if (unit === 'year') return [dayNumber(year + offset, 1, 1), dayNumber(year + offset, 12, 31)]
  const monday = today - ((weekdayOf(today) + 6) % 7) + 7 * offset
  return [monday, monday + 6]
}

const yearAt = (tokens: readonly Token[], index: number) =>
  tagsAt(tokens, index).numbers && /^(19|20)\d\d$/.test(tokens[index]!.text) ? tokens[index]!.number : undefined

function dayAt(tokens: readonly Token[], index: number) {
  const { numbers, ordinals, one } = tagsAt(tokens, index)
  const isFigure =
    (numbers || ordinals) && !one && !tagsAt(tokens, index - 1).currency && tokens[index - 1]?.text !== '$'
  const number = isFigure ? tokens[index]!.number! : NaN
  return Number.isInteger(number) && number >= 1 && number <= 31 ? number : undefined
}

/** "2026-12-28", "12/28", "28.12.2026". */
function inFigures(tokens: readonly Token[], start: number, { isMonthFirst }: Calendar): Written | undefined {
  let end = start + 1
  while (end < start + 3 && tagsAt(tokens, end).numbers && /^[/-]$/.test(tokens[end]!.gap)) end++
  const text = spellingOf(tokens.slice(start, end))
  const iso = /^(\d{4})[/-](\d\d?)[/-](\d\d?)$/.exec(text)
  const isDotted = !isMonthFirst && (tokens.at(end)?.gap.startsWith('.') ?? true)
  const local =
    /^(\d\d?)\/(\d\d?)(?:\/(\d{4}|\d\d))?$|^(\d\d?)\.(\d\d?)\.(\d{4})$/.exec(text) ??
    (isDotted ? /^(\d\d?)\.(\d\d?)$/.exec(text) : null)
  const [a, b, c] = (iso ?? local ?? []).slice(1).filter(Boolean).map(Number)
  if (!a || !b) return
  if (iso) return { end, year: a, month: b, day: c }
  const [month, day] = (isMonthFirst ? a <= 12 : b > 12) ? [a, b] : [b, a]
  return month <= 12 && day <= 31 ? { end, year: c && c < 100 ? 2000 + c : c, month, day } : undefined
}

/** "March", "March 3rd", "3 March 2026", "the 3rd of March". */
function inWords(tokens: readonly Token[], start: number): Written | undefined {
  const before = dayAt(tokens, start)
  const monthAt = before ? start + (tagsAt(tokens, start + 1).preposition ? 2 : 1) : start
  if (!tagsAt(tokens, monthAt).months) return
  const dayAfter = monthAt + (tagsAt(tokens, monthAt + 1).article ? 2 : 1)
  const after = before || !tokens[dayAfter] || followsPause(tokens[dayAfter]!) ? undefined : dayAt(tokens, dayAfter)
  // In a script without spaces, the word for "day" follows the number.
  const hasUnit = !!after && tokens.at(dayAfter + 1)?.gap === '' && tokens[dayAfter + 1]!.text.length === 1
  const end = after ? dayAfter + (hasUnit ? 2 : 1) : monthAt + 1
  const year = yearAt(tokens, end)
  return {
    end: year ? end + 1 : end,
    year: year ?? yearAt(tokens, start - 2),
    month: tokens[monthAt]!.number,
    day: before ?? after,
  }
}

export function writtenAt(tokens: readonly Token[], start: number, calendar: Calendar): Written | undefined {
  const { is } = tokens[start]!
  if (!is.numbers && !is.ordinals && !is.months) return
  return inWords(tokens, start) ?? (is.numbers ? inFigures(tokens, start, calendar) : undefined)
}

export const relativeAt = (tokens: readonly Token[], start: number, { relatives }: Calendar) =>
  relatives.find(({ keys }) => spells(tokens, start, keys))

/** The day of the week that is named at `start`, or -1. */
export const weekdayAt = (tokens: readonly Token[], start: number, { weekdays }: Calendar) =>
  weekdays.findIndex((keys) => spells(tokens, start, keys))
