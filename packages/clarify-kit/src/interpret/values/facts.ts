import type { Token } from '../../text/tokens'
import type { List } from '../list/types'
import { priceIn } from './amounts'
import { calendarOf, type Calendar } from './calendar'
import { dayNumber, dayOf, daysOf, nearestDay, relativeAt, weekdayAt, weekdayOf, writtenAt } from './dates'

/** The values that an option has. */
export interface Facts {
  /** Days since 1970. */
  readonly day?: number
  /** Its date gives only a month, so `day` is the first of that. */
  readonly isMonthOnly?: boolean
  readonly weekday?: number
  /** Since midnight. */
  readonly minutes?: number
  readonly price?: number
}

function givenDate(iso: string): Facts {
  const [year, month, day] = iso.split('-').map(Number)
  // `Date` reads a date alone as midnight in Greenwich, which is the day before in America.
  if (iso.length <= 10) return { day: dayNumber(year!, month!, day!) }
  const date = new Date(iso)
  return { day: dayOf(date), minutes: date.getHours() * 60 + date.getMinutes() }
}

function writtenDate(tokens: readonly Token[], calendar: Calendar, today: number): Facts {
  let found: Facts = {}
  for (let index = 0; index < tokens.length; index++) {
    const written = writtenAt(tokens, index, calendar)
    if (written?.day) return { day: nearestDay(written, today) }
    if (found.day !== undefined) continue
    const relative = relativeAt(tokens, index, calendar)
    const weekday = Math.max(weekdayAt(tokens, index, calendar), calendar.shortWeekdays.indexOf(tokens[index]!.key))
    if (written) found = { day: nearestDay(written, today), isMonthOnly: true }
    else if (relative?.unit === 'day') found = { day: daysOf(relative, today)[0] }
    else if (weekday >= 0) found = { weekday }
  }
  return found
}

function readFacts(list: List, today: number): Facts[] {
  const calendar = calendarOf(list.locale)
  return list.question.options.map(({ facts }, option) => {
    const [label, sublabel] = [list.labels[option]!, list.sublabels[option]!]
    const both = [...label, ...sublabel]
    const ofLabel = facts?.date ? givenDate(facts.date) : writtenDate(label, calendar, today)
    const date = ofLabel.day === undefined ? { ...ofLabel, ...writtenDate(sublabel, calendar, today) } : ofLabel
    return {
      minutes: both.find(({ minutes }) => minutes !== undefined)?.minutes,
      ...date,
      weekday: date.weekday ?? (date.day === undefined || date.isMonthOnly ? undefined : weekdayOf(date.day)),
      price: facts?.price ?? priceIn(label) ?? priceIn(sublabel),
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
