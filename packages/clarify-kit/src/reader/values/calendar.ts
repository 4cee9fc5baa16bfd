import type { Language } from '../../locales/types'
import { lexiconOf } from '../text/lexicon'
import { remembered } from '../text/remembered'
import { toTokens, type Token } from '../text/tokens'

/** A phrase for a time counted from now: "yesterday" is the day -1, and "next week" the week 1. */
export interface Relative {
  readonly keys: readonly string[]
  readonly unit: 'day' | 'week' | 'month' | 'year'
  readonly offset: number
}

/** A language's words for dates, as `Intl` gives them. */
export interface Calendar {
  /** Longest first, since "the day after tomorrow" holds "tomorrow". */
  readonly relatives: readonly Relative[]
  /** The keys of each day's name, from Sunday, as `Date` counts. */
  readonly weekdays: readonly (readonly string[])[]
  /** The first key of each short name. Only an option is read for these: "sat" in a reply may be any word. */
  readonly shortWeekdays: readonly string[]
  /** "12/28" as against "28/12". */
  readonly isMonthFirst: boolean
  /** The last key of each phrase above, to tell quickly that a reply has none of them. */
  readonly keys: ReadonlySet<string>
}

const within = (reach: number) => Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach)
/** How far from now a phrase is looked up: "10 days ago", "in 3 weeks". */
const REACH = { day: 10, week: 3, month: 1, year: 1 }

function compile(locale: Language): Calendar {
  const keysOf = (text: string) => toTokens(text, lexiconOf(locale)).map(({ key }) => key)
  // React Native has no `RelativeTimeFormat`, and goes without "yesterday".
  const relative = Intl.RelativeTimeFormat ? new Intl.RelativeTimeFormat(locale.code, { numeric: 'auto' }) : undefined
  const relatives = (Object.keys(REACH) as Relative['unit'][]).flatMap((unit) =>
    within(REACH[unit]).flatMap((offset) =>
      relative ? { keys: keysOf(relative.format(offset, unit)), unit, offset } : [],
    ),
  )
  // 1 January 2023 was a Sunday.
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => new Date(2023, 0, day))
  const named = (weekday: 'long' | 'short') =>
    week.map((day) => keysOf(day.toLocaleDateString(locale.code, { weekday })))
  const sample = new Date(2023, 10, 22).toLocaleDateString(locale.code, { month: 'numeric', day: 'numeric' })
  const weekdays = named('long')
  return {
    keys: new Set([...relatives.map(({ keys }) => keys), ...weekdays].map((keys) => keys.at(-1)!)),
    relatives: relatives.sort((a, b) => b.keys.length - a.keys.length),
    weekdays,
    shortWeekdays: named('short').map((keys) => keys[0]!),
    isMonthFirst: sample.indexOf('11') < sample.indexOf('22'),
  }
}

export const calendarOf = /* @__PURE__ */ remembered((locale) => locale, compile)

/** An adjective may have another ending than `Intl` gives it: "letzter Woche". */
const isFormOf = (key: string, typed: string, isAdjective: boolean) =>
  typed === key || (isAdjective && key.length > 4 && typed.startsWith(key))

/** Whether the tokens from `start` spell a phrase. */
export const spells = (tokens: readonly Token[], start: number, keys: readonly string[]) =>
  start + keys.length <= tokens.length &&
  keys.every((key, offset) => isFormOf(key, tokens[start + offset]!.key, offset < keys.length - 1))
