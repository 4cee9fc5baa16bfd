import { prepare } from '../../interpret/list'
import { parse } from '../../interpret/parse'
import type { Question } from '../../interpret/types'
import type { Settings } from '../state'

/** The live list, one that can come back, a scope's, and the empty one that a yes or no is read against. */
const MOST_PREPARED = 4

/** Parses a reply. A list is prepared once, and again only if the language changes. */
export function replyTo(question: Question, text: string, { locale, prepared }: Settings) {
  const at = prepared.findIndex((list) => list.question === question && list.locale === locale)
  const list = at < 0 ? prepare(question, locale) : prepared.splice(at, 1)[0]!
  if (prepared.unshift(list) > MOST_PREPARED) prepared.pop()
  return parse(text, list)
}
