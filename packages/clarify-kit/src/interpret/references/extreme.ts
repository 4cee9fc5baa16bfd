import type { Token } from '../../text/tokens'
import { isUnknown } from '../words/word'
import { among } from './among'
import type { Finder } from './types'

/** The amount beside a currency. Three digits after a dot or a comma are thousands, in any language. */
function priceOf(tokens: readonly Token[]) {
  const text = tokens.map(({ gap, text, is }) => gap + (is.currency ? '$' : text)).join('')
  const [, after, before] = /\p{Sc} ?([\d.,]*\d)|(\d[\d.,]{0,15}) ?\p{Sc}/u.exec(text) ?? []
  const amount = after ?? before
  return amount ? parseFloat(amount.replace(/[.,](?=\d{3})/g, '').replace(',', '.')) : undefined
}

/** A date and time as [year, month, day, minutes], as far as they are given. */
function momentOf(words: readonly Token[]) {
  const yearAt = words.findIndex(({ text }) => /^(19|20)\d\d$/.test(text))
  const monthAt = words.findIndex(({ is }) => is.months)
  const isIso = yearAt >= 0 && words[yearAt + 1]?.gap === '-' && words[yearAt + 1]!.number
  const day = [1, -1].map((side) => words[monthAt + side]?.number).find((number) => number! < 32)
  const date = isIso ? [isIso, words[yearAt + 2]?.number] : monthAt < 0 ? [] : [words[monthAt]!.number, day]
  // "Monday 3pm" and "Tuesday 9am" cannot be ordered by their times.
  const hasOtherDay = !date[0] && words.some(({ is }) => is.everyday)
  return [
    words[yearAt]?.number,
    date[0],
    date[1],
    words.find((it) => it.minutes !== undefined && !hasOtherDay)?.minutes,
  ]
}

/** "the earliest", "the cheapest one", where every option has a time, a date or a price. */
export const findExtreme: Finder = (start, search) => {
  const { words, list } = search
  const { is, inPhrase } = words[start]!
  const byPrice = is.cheapest || is.dearest
  if (!byPrice && !is.earliest && !is.latest) return
  let after = start + 1
  while (inPhrase && words[after]?.is === is) after++
  const { options: fitting, end } = among(after, search)
  const fields = fitting.map((option) => {
    const [label, sublabel] = [list.labels[option]!, list.sublabels[option]!]
    return byPrice ? [priceOf(label) ?? priceOf(sublabel)] : momentOf([...label, ...sublabel])
  })
  // Only what every option gives can be compared.
  const shape = (values: (number | undefined)[]) => values.map((value) => value === undefined).join()
  if (fields.length < 2 || fields.some((it) => shape(it) !== shape(fields[0]!) || !shape(it).includes('false'))) return
  const values = fields.map((it) => it.reduce((sum: number, value = 0) => sum * 1440 + value, 0))
  const best = (is.latest || is.dearest ? Math.max : Math.min)(...values)
  const options = fitting.filter((_, index) => values[index] === best)
  return { start, end, options, form: 'extreme', strength: isUnknown(words[end]) ? 'slight' : 'explicit' }
}
