import { narrowBy } from '../interpret/match/fits'
import { isStray } from '../interpret/parse/span'
import type { Reply } from '../interpret/parse/types'
import { fill, listOf, nameOf } from '../locales/say'
import type { Shown } from '../protocol/shown'

/** The answer to a question about one list, of which `shown` may be only a part. */
export function aboutList({ words, has, strays, matches, list }: Reply, shown: readonly Shown[], count: number) {
  const { locale } = list
  const { prompts } = locale
  const isWhole = shown.length >= count
  const say = (template: string, options: readonly Shown[]) => {
    const names = options.map((option) => nameOf(option, shown))
    return fill(template, { labels: listOf(locale, names), label: names[0], count })
  }

  const subject = words.filter((word) => word.content)
  // "Is there a Panel F?" asks about the list. "Is there wifi in Panel D?" does not.
  const isVariant = subject.length > strays && subject.every((word) => word.hits.length || !word.text[1] || word.number)
  const isMembership = has.member ? !words.at(-1)!.content : has.exists && (has.list || isVariant)
  if (isMembership && subject.length && !(has.wh || has.count || has.any || has.other || has.or)) {
    const found = subject.some(isStray) ? [] : narrowBy(subject, list).map((option) => shown[option]!)
    if (found.length) return say(prompts.answerListed, found)
    // "Is the roadmap file in the list?" may well mean "Roadmap".
    return isWhole && (isVariant || subject.every(isStray)) ? say(prompts.answerNotListed, shown) : undefined
  }

  if (strays || has.compare || has.inquiry || has.praise || has.other) return
  const [match] = matches
  if (match) {
    const isPosition = match.rule === 'position' || match.rule === 'number'
    const option =
      match.options.length === 1 && isPosition && (has.wh ? has.which : has.recall) && shown[match.options[0]!]
    return option && (isWhole || !(has.last || has.middle)) ? say(prompts.answerPosition, [option]) : undefined
  }
  if (has.count && !has.choose) return say(prompts.answerCount, shown)
  const wantsList = (has.wh ? has.which : has.recall || has.open) && !words.at(-1)!.is.preposition
  if (wantsList && (has.list || has.member)) return say(isWhole ? prompts.answerList : prompts.answerPartList, shown)
}
