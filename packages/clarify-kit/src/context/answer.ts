import { prepare } from '../interpret/list'
import { narrowBy } from '../interpret/match/fits'
import { parse } from '../interpret/parse'
import { isStray } from '../interpret/parse/span'
import type { Reply } from '../interpret/parse/types'
import { fill, listOf, nameOf } from '../locales/say'
import type { Locale } from '../locales/types'
import type { ChatContext } from '../protocol/types'

type Shown = NonNullable<ChatContext['lastOptions']>

/** The answer to a question about one list, of which `shown` may be only a part. */
function aboutList({ words, has, strays, matches, list }: Reply, shown: Shown, count: number) {
  const { locale } = list
  const { prompts } = locale
  const isWhole = shown.length >= count
  const say = (template: string, options: Shown) => {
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

/**
 * Answers a question about the chat from what is on screen, or nothing if it is some other question.
 * `isComplete` says that the host gave the context, so that what is missing from it was never shown.
 */
export function answerFromChat(text: string, chat: ChatContext, isComplete: boolean, locale: Locale) {
  const against = (shown: Shown) => parse(text, prepare({ options: shown.map((it) => ({ ...it, id: '' })) }, locale))
  const { has, strays, clauses } = against([])
  const isQuestion = has.recall || (has.list && has.open) || clauses.some((it) => it.stance === 'question' || it.asks)
  // A reply that also asks for something else must reach the host whole.
  if (!isQuestion || has.negation || clauses.filter((it) => it.strays || it.stance === 'question').length > 1) return

  const { lastOptions, lastListPreview: preview, lastOpenedPanel: opened, lastErrorMessage } = chat
  const unknown = isComplete ? locale.prompts.answerUnknown : undefined
  if (has.opened) {
    const isPlain = strays < 2 && !has.everyday && clauses.every((it) => !it.words[0]!.is.auxiliary) && !has.count
    if (!isPlain || !clauses.some((it) => it.words.find(({ is }) => is.wh)?.is.which)) return
    return opened ? fill(locale.prompts.answerOpened, { label: opened.title }) : unknown
  }
  if (has.error) return strays || (has.wh && !has.which) ? undefined : lastErrorMessage || unknown
  if (!(has.list || has.member || has.exists || has.count || has.item || has.one || has.numberSign)) return

  const items = preview?.items?.map((label) => ({ label })) ?? []
  const onPreview = items.length ? against([...items, { label: preview!.title }]) : undefined
  const onOptions = lastOptions?.length ? against(lastOptions) : undefined
  if (onOptions && !(onPreview && onPreview.strays < onOptions.strays)) {
    return aboutList(onOptions, lastOptions!, lastOptions!.length)
  }
  if (onPreview) return aboutList(against(items), items, preview!.count)
  return has.recall && !strays && (has.list || has.item) ? unknown : undefined
}
