import { prepare } from '../list/prepare'
import { parse } from '../parse'
import { fill } from '../../locales/say'
import type { Locale } from '../../locales/types'
import type { Shown } from '../../model/protocol/shown'
import type { ChatContext } from '../../model/protocol/types'
import { aboutList } from './about-list'

/**
 * Answers a question about the chat from what is on screen, or nothing if it is some other question.
 * `isComplete` says that the host gave the context, so that what is missing from it was never shown.
 */
export function answerFromChat(text: string, chat: ChatContext, isComplete: boolean, locale: Locale) {
  const against = (shown: readonly Shown[]) =>
    parse(text, prepare({ options: shown.map((it) => ({ ...it, id: '' })) }, locale))
  const { has, unexplained, clauses } = against([])
  const isQuestion = has.recall || (has.list && has.open) || clauses.some((it) => it.stance === 'question' || it.asks)
  // A reply that also asks for something else must reach the host whole.
  if (
    !isQuestion ||
    has.negation ||
    clauses.filter((it) => it.unexplained.length || it.stance === 'question').length > 1
  )
    return

  const { lastOptions, lastListPreview: preview, lastOpenedPanel: opened, lastErrorMessage } = chat
  const unknown = isComplete ? locale.prompts.answerUnknown : undefined
  if (has.opened) {
    const isPlain = unexplained < 2 && !has.everyday && clauses.every((it) => !it.words[0]!.is.auxiliary) && !has.count
    if (!isPlain || !clauses.some((it) => it.words.find(({ is }) => is.wh)?.is.which)) return
    return opened ? fill(locale.prompts.answerOpened, { label: opened.title }) : unknown
  }
  // An `Error` given in place of text was never on screen.
  const shownError = typeof lastErrorMessage === 'string' && lastErrorMessage
  if (has.error) return unexplained || (has.wh && !has.which) ? undefined : shownError || unknown
  if (!(has.list || has.member || has.exists || has.count || has.item || has.one || has.numberSign)) return

  const items = preview?.items.map((label) => ({ label })) ?? []
  const onPreview = items.length ? against([...items, { label: preview!.title }]) : undefined
  const onOptions = lastOptions?.length ? against(lastOptions) : undefined
  if (onOptions && !(onPreview && onPreview.unexplained < onOptions.unexplained)) {
    return aboutList(onOptions, lastOptions!, lastOptions!.length, locale)
  }
  if (onPreview) return aboutList(against(items), items, preview!.count, locale)
  return has.recall && !unexplained && (has.list || has.item) ? unknown : undefined
}
