import type { Tags } from '../text/tags'
import { factsOf, todayOf, type Facts } from '../values/facts'
import { HALF_DAY, HOUR, timeAt } from '../values/times'
import { afterPhrase, followsPause, tagsAt } from '../words/word'
import { fitting } from './among'
import { counts } from './number'
import type { Finder, Search } from './types'

/** Some times that a reply names, and the options that they fit. `end` is the word after them. */
interface Times {
  end: number
  fits: (facts: Facts) => boolean
}

/** An option's bare "2:00" is no morning. */
const DAWN = 5 * HOUR
const EVENING = 17 * HOUR
/** "around 3" reaches this many minutes to either side. */
const LEEWAY = 45

const isNear = (time: number, { minutes = NaN, until = minutes }: Facts) =>
  time >= minutes - LEEWAY && time <= until + LEEWAY

/** "morning", "tonight", the "pm" of "Friday pm". A range is in the parts where it starts and has its middle. */
function partOfDay(start: number, { words, list }: Search): Times | undefined {
  const { is } = words[start]!
  const isHalf = words[start - 1]?.content
  const [morning, pm] = [is.morning || (is.am && isHalf), is.pm && isHalf]
  // "morning!" greets.
  if (!start && words[1]?.gap.includes('!')) return
  if (!(morning || pm || is.midday || is.afternoon || is.evening)) return
  const isIn = (time: number) =>
    time >= DAWN && (time < HALF_DAY ? morning : pm || (time < EVENING ? is.afternoon : is.evening))
  const today = todayOf(list)
  const fits = (facts: Facts) => {
    const { minutes = NaN, until = minutes, day = today } = facts
    const isOtherDay = is.thisDay && day !== today
    return !isOtherDay && !!(is.midday ? isNear(12.5 * HOUR, facts) : isIn(minutes) || isIn((minutes + until) / 2))
  }
  return { end: afterPhrase(words, start), fits }
}

const isBefore = ({ earlierThan, atMost, byTime }: Tags) => earlierThan || atMost || byTime
const isAfter = ({ laterThan, atLeast }: Tags) => laterThan || atLeast

/** "3pm", "at 3", "after 3", "1-3". Some languages put the comparison last. */
function byClock(start: number, { words, list }: Search): Times | undefined {
  const { is } = words[start]!
  const leads = isBefore(is) || isAfter(is) || is.roughly || is.between || is.atTime
  const time = timeAt(words, leads ? afterPhrase(words, start) : start, is.between)
  // "at" adds nothing to a time that is plainly one.
  if (!time || (is.atTime && time.isClock)) return
  const { atMost, atLeast, roughly } = tagsAt(words, time.end)
  const trails = (atMost || atLeast || roughly) && !followsPause(words[time.end]!)
  // Where several can be chosen, "1-3" is a range of places.
  const isMarked = (leads || (time.until && !list.question.multiple)) && !counts(words, time.end - 1)
  if (!(time.isClock || trails || isMarked)) return

  const how = trails ? words[time.end]!.is : is
  const { minutes: said, until, hasHalf } = time
  const all = factsOf(list)
  const starts = list.within.flatMap((option) => all[option]!.minutes ?? [])
  const first = Math.min(...starts)
  // An hour that comes before every option is one after noon, but for the likes of "before 10".
  const isPm = !hasHalf && said < first && (!isBefore(how) || said < 8 * HOUR || first >= EVENING)
  const bound = isPm && said < HALF_DAY ? said + HALF_DAY : said
  const meant = hasHalf ? [said] : [said % HALF_DAY, (said % HALF_DAY) + HALF_DAY]
  const isStart = meant.some((it) => starts.includes(it))

  function fits(facts: Facts) {
    const { minutes = NaN, until: close = minutes } = facts
    if (until) return meant.some((it) => minutes >= it && close <= it + until - said)
    if (isAfter(how)) return minutes >= bound
    if (isBefore(how)) return close <= bound && (minutes < bound || !how.earlierThan)
    if (isStart) return meant.includes(minutes)
    // "at 4" may leave out the minutes.
    const opening = how.atTime ? minutes - (minutes % HOUR) : minutes
    return meant.some((it) => (how.roughly ? isNear(it, facts) : it === opening || (it > minutes && it < close)))
  }
  return { end: trails ? afterPhrase(words, time.end) : time.end, fits }
}

/** A time of day, where some option has one. */
export const findTime: Finder = (start, search) => {
  const times = search.hasTimes && (partOfDay(start, search) ?? byClock(start, search))
  if (!times) return
  const facts = factsOf(search.list)
  return fitting('time', { start, end: times.end }, (option) => times.fits(facts[option]!), search)
}
