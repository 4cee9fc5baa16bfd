import { prepare, understand, type List, type Question } from '../../interpret'
import type { Settings } from '../state'

/** The live list, one that can come back, a scope's, and the empty one that a yes or no is read against. */
const MOST_PREPARED = 4

/** A list is prepared once, and again only if the language changes. */
export function listOf(question: Question, { locale, prepared }: Settings): List {
  const at = prepared.findIndex((list) => list.question === question && list.locale === locale)
  const list = at < 0 ? prepare(question, locale) : prepared.splice(at, 1)[0]!
  prepared.unshift(list)
  prepared.splice(MOST_PREPARED)
  return list
}

export const readAgainst = (question: Question, text: string, settings: Settings) =>
  understand(text, listOf(question, settings))
