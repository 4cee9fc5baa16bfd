import type { Token } from '../text/tokens'
import { perList } from '../list/per-list'
import type { List } from '../list/types'
import { priceIn } from './amounts'
import { calendarOf, type Calendar } from './calendar'
import { dayNumber, dayOf, daysOf, nearestDay, partsOf, relativeAt, weekdayAt, weekdayOf, writtenAt } from './dates'
import { timeIn } from './times'

/** The values that an option has. */
export interface Facts {
  /** Days since 1970. */
  readonly day?: number
  /** Its date gives only a month, so `day` is the first of that. */
  readonly isMonthOnly?: boolean
  /** Its date has no year, and the nearest one is far off. */
  readonly mayBePast?: boolean
  /** Its day, taken as one that has come. That differs from `day` where its date has no year. */
  readonly pastDay?: number
  readonly weekday?: number
  /** Since midnight. */
  readonly minutes?: number
  /** Where its range of times closes. */
  readonly until?: number
  readonly price?: number
  readonly currency?: string
}

function givenDate(iso: string): Facts {
  const [year, month, day] = iso.split('-').map(Number)
  // `Date` reads a date alone as midnight in Greenwich, which is the day before in America.
  if (iso.length <= 10) return { day: dayNumber(year!, month!, day!) }
  const date = new Date(iso)
  return { day: dayOf(date), minutes: date.getHours() * 60 + date.getMinutes() }
}

/** Further ahead than this many days, a date without its year may as well be last year's. */
const FAR_AHEAD = 60

function dayWritten(tokens: readonly Token[], calendar: Calendar, today: number): Facts | undefined {
  let rough: Facts | undefined
  for (let index = 0; index < tokens.length; index++) {
    const written = writtenAt(tokens, index, calendar)
    const relative = relativeAt(tokens, index, calendar)
    if (written) {
      const day = nearestDay(written, today)
      const pastDay =
        written.year || day <= today ? day : nearestDay({ ...written, year: partsOf(day).year - 1 }, today)
      const facts = {
        day,
        pastDay,
        isMonthOnly: !written.day,
        mayBePast: !written.year && Math.abs(day - today) > FAR_AHEAD,
      }
      if (written.day) return facts
      rough ??= facts
    } else if (relative?.unit === 'day') rough ??= { day: daysOf(relative, today)[0] }
  }
  return rough
}

/** The weekday that an option says, or else the one that its date falls on. */
function weekdayIn(tokens: readonly Token[], { day, isMonthOnly }: Facts, calendar: Calendar) {
  const said = tokens.map(({ key }, index) => {
    const isShortName = calendar.shortWeekdays.includes(key) && !tokens[index]!.is.months
    return isShortName ? calendar.shortWeekdays.indexOf(key) : weekdayAt(tokens, index, calendar)
  })
  return said.find((weekday) => weekday >= 0) ?? (day === undefined || isMonthOnly ? undefined : weekdayOf(day))
}

/** The locale's calendar, unless a date in the list shows the other order: "25/03" can only have its day first. */
export const calendarOfList = /* @__PURE__ */ perList(({ locale, labels, sublabels }) => {
  const calendar = calendarOf(locale)
  const isReversed = [...labels, ...sublabels].some((tokens) =>
    tokens.some((token, index) => {
      const next = tokens.at(index + 1)
      if (next?.gap !== '/' || token.gap === '/') return false
      const [month, day] = calendar.isMonthFirst ? [token.number!, next.number!] : [next.number!, token.number!]
      return month > 12 && month <= 31 && day <= 12
    }),
  )
  return isReversed ? { ...calendar, isMonthFirst: !calendar.isMonthFirst } : calendar
})

function readFacts(list: List, today: number): Facts[] {
  const calendar = calendarOfList(list)
  return list.question.options.map(({ facts }, option) => {
    const [label, sublabel] = [list.labels[option]!, list.sublabels[option]!]
    const both = [...label, ...sublabel]
    const amount = priceIn(label) ?? priceIn(sublabel)
    const time = timeIn(label) ?? timeIn(sublabel)
    const date: Facts = facts?.date
      ? givenDate(facts.date)
      : (dayWritten(label, calendar, today) ?? dayWritten(sublabel, calendar, today) ?? {})
    return {
      minutes: time?.minutes,
      ...date,
      // `facts.date` may be in another zone than the label.
      until: time?.until && time.until + (date.minutes ?? time.minutes) - time.minutes,
      weekday: weekdayIn(facts?.date ? [] : both, date, calendar),
      price: facts?.price ?? amount?.value,
      currency: amount?.currency,
    }
  })
}

export const todayOf = ({ now }: List) => dayOf(new Date(now()))

const known = new WeakMap<List['labels'], { today: number; facts: readonly Facts[] }>()

/** Each option's values. Most replies need none, so they are read when first asked for, and again on another day. */
export function factsOf(list: List) {
  const today = todayOf(list)
  if (known.get(list.labels)?.today !== today) known.set(list.labels, { today, facts: readFacts(list, today) })
  return known.get(list.labels)!.facts
}
