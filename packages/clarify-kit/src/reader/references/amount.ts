import type { Tags } from '../text/tags'
import { amountAt } from '../values/amounts'
import { factsOf, type Facts } from '../values/facts'
import { afterPhrase, followsPause, tagsAt } from '../words/word'
import { fitting } from './among'
import type { Finder } from './types'

/** "about $50" reaches this share of the amount to either side. */
const LEEWAY = 0.15

const compares = ({ below, above, atMost, atLeast, roughly, between }: Tags) =>
  below || above || atMost || atLeast || roughly || between

function holds(how: Tags, price: number, amount: number, upper: number) {
  if (how.between) return price >= amount && price <= upper
  if (how.below) return price < amount
  if (how.above) return price > amount
  if (how.atMost) return price <= amount
  if (how.atLeast) return price >= amount
  if (how.roughly) return Math.abs(price - amount) <= amount * LEEWAY
  // People leave out the cents.
  return price === amount || Math.floor(price) === amount
}

/** "$12", "under $10", "about 50", "between $10 and $20". Some languages put the comparison last. */
export const findAmount: Finder = (start, search) => {
  const { words, list } = search
  const leads = compares(words[start]!.is)
  const amount = amountAt(words, leads ? afterPhrase(words, start) : start)
  if (!amount || !(leads || amount.currency)) return
  const upper = words[start]!.is.between ? amountAt(words, amount.end + 1) : amount
  if (!upper) return
  const next = words.at(upper.end)
  const trails =
    !leads && next && !followsPause(next) && compares(next.is) && !amountAt(words, afterPhrase(words, upper.end))

  const facts = factsOf(list)
  const currency = amount.currency ?? upper.currency
  const isMoney = !!currency
  const countsOtherThings = next?.content && !followsPause(next)
  const hasPrices = facts.some(({ price }) => price !== undefined)
  // Where nothing has a price, an amount is read only so that its number is not taken for an option's.
  const mayMislead = isMoney && words.slice(start, upper.end).some(({ hits }) => hits.length)
  if (!(hasPrices || mayMislead) || (!isMoney && countsOtherThings)) return
  const isInCurrency = (facts: Facts) => !currency || (facts.currency ?? currency) === currency
  const how = trails ? next.is : words[start]!.is
  const end = trails ? afterPhrase(words, upper.end) : upper.end
  return fitting(
    'amount',
    { start, end },
    (option) => isInCurrency(facts[option]!) && holds(how, facts[option]!.price ?? NaN, amount.value, upper.value),
    search,
  )
}

/** "ending in 377". */
export const findEnding: Finder = (start, search) => {
  const { words, list } = search
  if (!words[start]!.is.endingIn) return
  let at = afterPhrase(words, start)
  while (tagsAt(words, at).inflections || tagsAt(words, at).auxiliary) at++
  if (!tagsAt(words, at).numbers) return
  const endsSo = (option: number) =>
    [...list.labels[option]!, ...list.sublabels[option]!].some(
      ({ is, text }) => is.numbers && text.endsWith(words[at]!.text),
    )
  return fitting('ending', { start, end: at + 1 }, endsSo, search)
}
