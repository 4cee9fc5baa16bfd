import type { Reply } from '../parse'
import { isUnknown, type Word } from '../words/word'
import { listOf } from '../../locales/list-of'
import { fill, nameOf } from '../../locales/say'
import type { Locale } from '../../locales/types'
import type { Shown } from '../../model/protocol/shown'

/** The options that have every one of the words. */
function holdersOf(words: readonly Word[], shown: readonly Shown[]) {
  const holders = words.map(({ hits }) => new Set(hits.map(({ name }) => name.option)))
  return shown.filter((_, option) => holders.every((set) => set.has(option)))
}

/** Whether what the person asks for is surely none of the options, and not another way to name one. */
function isSurelyAbsent(subject: readonly Word[], shown: readonly Shown[]) {
  const known = subject.filter((word) => !isUnknown(word))
  const isVariant = subject.every((word) => word.hits.length || word.text.length === 1 || word.number)
  // "Oak room" has only the word that several options share. "The roadmap file" may well mean "Roadmap".
  const isOfSameKind = holdersOf(known, shown).length > 1 && isUnknown(subject[0])
  return !known.length || isVariant || isOfSameKind
}

/** The answer to a question about one list, of which `shown` may be only a part. */
export function aboutList(reply: Reply, shown: readonly Shown[], count: number, locale: Locale) {
  const { words, has, unexplained, references } = reply
  const { prompts } = locale
  const isWhole = shown.length >= count
  const say = (template: string, options: readonly Shown[]) => {
    const names = options.map((option) => nameOf(option, shown))
    return fill(template, { labels: listOf(locale, names), label: names[0], count })
  }

  const subject = words.filter((word) => word.content)
  // "Is there a Panel F?" asks about the list. "Is there wifi in Panel D?" does not.
  const isOfKind = !!subject[0]?.hits.length && isSurelyAbsent(subject, shown)
  const isMembership = has.member ? !words.at(-1)!.content : has.exists && (has.list || isOfKind)
  const isAlternative = words.some(({ is }) => is.or)
  if (isMembership && subject.length && !(has.wh || has.count || has.any || has.other || isAlternative)) {
    const found = holdersOf(subject, shown)
    if (found.length) return say(prompts.answerListed, found)
    return isWhole && isSurelyAbsent(subject, shown) ? say(prompts.answerNotListed, shown) : undefined
  }

  if (unexplained || has.compare || has.inquiry || has.praise || has.other) return
  const [reference, another] = references
  if (reference) {
    const { form, options, start } = reference
    const isPlace = (form === 'position' || form === 'number') && options.length === 1 && !another
    const isFromStart = !words[start]!.is.last && !words[start]!.is.middle
    const asksForName = has.wh ? has.which && !has.choose : has.recall
    return isPlace && asksForName && (isWhole || isFromStart)
      ? say(prompts.answerPosition, [shown[options[0]!]!])
      : undefined
  }
  if (has.count && !has.wants) return say(prompts.answerCount, shown)
  const wantsList = (has.wh ? has.which : has.recall || has.open) && !words.at(-1)!.is.preposition
  if (wantsList && (has.list || has.member)) return say(isWhole ? prompts.answerList : prompts.answerPartList, shown)
}
