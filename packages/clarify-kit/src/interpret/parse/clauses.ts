import type { List } from '../list'
import { cut, toSpan } from './span'
import type { Clause, ReplyWord, Span } from './types'

const PAUSE = /[.,;!?\n、。…—؟،]|[:–-]\s/

const isReference = (word: ReplyWord | undefined) => word?.hits.length || word?.number || word?.is.last
const isOpener = ({ is }: ReplyWord) =>
  is.polite || is.pause || is.yes || is.no || is.and || is.or || is.but || is.correction

function startsClause(word: ReplyWord, index: number, clause: ReplyWord[], words: ReplyWord[]) {
  const { is } = word
  const before = words[index - 1]!
  if (word.quoted || (word.inPhrase && is === before.is)) return false
  // The dot of "report.pdf" or "Dr. Lee" ends nothing.
  const isNameDot = word.hits.length && before.hits.length && (word.gap === '.' || !before.text[3])
  if (PAUSE.test(word.gap) && !(isNameDot && word.gap.trim() === '.')) return true
  const next = words[index + (words[index + 1]?.is.article ? 2 : 1)]
  if (is.and) return !isReference(next) && !next?.is.item
  if (is.but || (is.except && !is.no && !before.is.all)) return true
  // "E not D", "never mind show my invoices", "no the second one": two clauses without their comma.
  if (is.negation || is.no) return isReference(next) && clause.some(isReference) && !clause.some((it) => it.is.negation)
  return before.is.exit || (before.is.no && !word.content && clause.every(isOpener))
}

function isQuestion({ words, has, strays }: Span, asks: boolean) {
  const lead = words.find((word) => !isOpener(word))
  const isWh = (word: ReplyWord, index: number, before = words[index - 1]) =>
    word.is.wh && (word === lead || asks || !(before?.content || before?.is.one))
  return (
    has.about ||
    has.compare ||
    has.count ||
    has.opened ||
    (has.exists && lead?.is.exists) ||
    words.some((word, index) => isWh(word, index)) ||
    (lead?.is.auxiliary && (asks || strays || !has.praise)) ||
    (asks && (strays || has.member) && !has.polite && !has.choose)
  )
}

/** A verb such as "delete" is another action, unless it is the one that the list was shown for. */
function actsOtherwise({ words }: Span, { question, lexicon }: List) {
  const asked = `${question.text} ${question.request}`.toLowerCase()
  return words.some(({ is, hits, text }, index) => {
    const isVerb = (is.action || is.stop) && !hits.length && !words[index - 1]?.is.article
    return isVerb && !asked.includes(lexicon.singular(text))
  })
}

function stanceOf(span: Span, asks: boolean, list: List): Clause['stance'] {
  const { words, has } = span
  if (isQuestion(span, asks)) return 'question'
  if (
    has.negation ||
    (has.except && !has.no) ||
    (has.no && isReference(words[words.length - 2]) && words.at(-1)!.is.no)
  ) {
    return 'refusal'
  }
  return actsOtherwise(span, list) ? 'action' : 'choice'
}

/** People say several things at once, so each clause is read by itself. */
export function toClauses(words: ReplyWord[], text: string, list: List): Clause[] {
  const parts = cut(words, (word, index, clause) => startsClause(word, index, clause, words))
  return parts.map((part, index) => {
    const next = parts[index + 1]?.[0]
    const asks = next ? /[?؟]/.test(next.gap) : /[?？؟][^\p{L}\d?？؟]*$/u.test(text)
    const span = toSpan(part)
    return { ...span, stance: stanceOf(span, asks, list), asks, end: next?.at ?? Infinity, matches: [] }
  })
}
