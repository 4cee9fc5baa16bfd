import { prepare, type List } from '../../interpret/list'
import { parse } from '../../interpret/parse'
import type { Question } from '../../interpret/types'
import type { Settings } from '../state'

const lists = new WeakMap<Question, List>()

/** Parses a reply. A list is prepared once, and again only if the language changes. */
export function replyTo(question: Question, text: string, { locale }: Settings) {
  if (lists.get(question)?.locale !== locale) lists.set(question, prepare(question, locale))
  return parse(text, lists.get(question)!)
}
