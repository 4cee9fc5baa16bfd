import { readTime } from '../text/numbers'
import type { Tags } from '../text/tags'
import { isCurrency, type Token } from '../text/token'
import { afterPhrase, followsPause, tagsAt } from '../words/word'

export const HOUR = 60
export const HALF_DAY = 720

/** A time of day, or a range of them, as it was written. `end` is the token after it. */
interface Time {
  readonly end: number
  /** Since midnight. */
  readonly minutes: number
  /** Where a range closes. */
  readonly until?: number
  /** It says which half of the day it is in. */
  readonly hasHalf?: boolean
  /** It is more than a number. */
  readonly isClock?: boolean
}

const offsetOf = ({ halfPast, halfTo, quarterPast, quarterTo }: Tags) =>
  halfPast ? 30 : halfTo ? -30 : quarterPast ? 15 : quarterTo ? -15 : 0

/** "3", "3.30", "3pm", "noon". */
function hourAt(tokens: readonly Token[], start: number): Time | undefined {
  const token = tokens[start]
  const end = start + 1
  if (token?.is.noon) return { end: afterPhrase(tokens, start), minutes: HALF_DAY, hasHalf: true, isClock: true }
  const isNumber = token?.is.numbers && !isCurrency(tokens[start - 1]) && !isCurrency(tokens[end])
  const { key, minutes } = (isNumber ? readTime(token.key) : token) ?? {}
  if (minutes !== undefined)
    return { end, minutes, hasHalf: key!.endsWith('m'), isClock: !isNumber || token.text.includes('.') }
}

/** The "half past" or the "twenty to" before an hour. "10 to 12" is a range. */
function leadAt(tokens: readonly Token[], start: number) {
  const { numbers } = tagsAt(tokens, start)
  const { gone, through } = tagsAt(tokens, start + 1)
  const number = numbers ? tokens[start]!.number! : 0
  if (gone || (through && (number === 20 || number === 25))) return { end: start + 2, offset: gone ? number : -number }
  const offset = offsetOf(tagsAt(tokens, start))
  return { end: offset && afterPhrase(tokens, start), offset }
}

/** An hour with its minutes, which may come first or last: "half past nine", "nine thirty". */
function clockAt(tokens: readonly Token[], start: number): Time | undefined {
  const lead = leadAt(tokens, start)
  const hour = hourAt(tokens, lead.offset ? lead.end : start)
  if (!hour || hour.minutes % HOUR) return hour
  const next = tokens[hour.end]
  const isMinutes = next?.is.numbers && /^[1-5]\d$/.test(next.key) && !next.gap.trim() && !hour.hasHalf
  const trail = isMinutes ? next.number! : offsetOf(tagsAt(tokens, hour.end))
  if (!lead.offset && !trail) return hour
  const end = trail ? afterPhrase(tokens, hour.end) : hour.end
  return { ...hour, end, minutes: hour.minutes + lead.offset + trail, isClock: true }
}

/** "3pm", "6 to 8pm", "8:00–10:00". In a range, the end that names its half of the day settles the other. */
export function timeAt(tokens: readonly Token[], start: number, isBetween?: boolean): Time | undefined {
  const from = clockAt(tokens, start)
  const next = from && tokens[from.end]
  if (!next) return from
  const hasWord = (next.is.through || next.is.until || (isBetween && next.is.and)) && !followsPause(next)
  // The dash of "Room 2 - 4pm" joins nothing.
  const hasDash = /^[-–]$/.test(from.isClock ? next.gap.trim() : next.gap)
  const to = (hasWord || hasDash) && clockAt(tokens, from.end + (hasWord ? 1 : 0))
  if (!to || (!hasWord && next.gap.length > 1 && !to.isClock)) return from
  const round = from.hasHalf && to.hasHalf ? 2 * HALF_DAY : HALF_DAY
  const length = (to.minutes - from.minutes + 2 * round) % round || round
  const minutes = to.hasHalf && !from.hasHalf ? to.minutes - length : from.minutes
  return {
    end: to.end,
    minutes,
    until: minutes + length,
    hasHalf: from.hasHalf || to.hasHalf,
    isClock: from.isClock || to.isClock,
  }
}

/** The first time of day in an option's text. Its range may open with a bare number: "2–4 pm". */
export function timeIn(tokens: readonly Token[]) {
  const at = tokens.findIndex(({ minutes }) => minutes !== undefined)
  const range = timeAt(tokens, at - 1)
  return range?.until ? range : timeAt(tokens, at)
}
