import { fold } from '../../text/fold'
import { cut, isOpener, isPadding, toSpan, wordAfter } from './span'
import type { Clause, ReplyWord, Span } from './types'

const PAUSE = /[.,;!?\n、。…—؟،]|[:–-]\s/

const isReference = (word: ReplyWord | undefined) => word?.hits.length || word?.number || word?.is.last

function isPause({ gap, hits, number }: ReplyWord, before: ReplyWord) {
  // The dot of "report.pdf" or "Dr. Lee" ends nothing.
  const isInName = hits.length && before.hits.length && (gap === '.' || (gap.trim() === '.' && before.text.length < 4))
  const isInRange = number && before.number && /^ ?[-–] $/.test(gap)
  return !isInName && !isInRange && PAUSE.test(gap)
}

function startsClause(word: ReplyWord, index: number, clause: ReplyWord[], words: ReplyWord[]) {
  const { is } = word
  const before = words[index - 1]!
  if (word.quoted || (word.inPhrase && is === before.is)) return false
  if (word.gap !== ' ' && isPause(word, before)) return true
  if (is.negationAfter || before.is.negationAfter) return !is.negationAfter && isReference(word)
  const mayStart = is.and || is.but || is.exit || is.then || is.except || is.negation || is.no || is.correction
  if (!mayStart && !before.is.no) return before.is.exit
  const next = wordAfter(words, index)
  // A refusal reaches over "and", unless a new verb follows.
  const refuses = (is.and || is.negation || is.no) && clause.some((it) => it.is.negation)
  if (is.and) return refuses ? next?.is.choose || next?.is.command : !isReference(next) && !next?.is.item
  if (is.but || is.exit || (is.then && !words[index + 1]?.content) || (is.except && !is.no)) return true
  // "E not D", "never mind show my invoices", "no the second one": two clauses without their comma.
  if (is.negation || is.no || is.correction)
    return (isReference(next) || next?.is.correction) && clause.some(isReference) && !refuses
  return (
    before.is.exit ||
    (before.is.no && !before.is.negation && !word.content && !isReference(word) && clause.every(isOpener))
  )
}

function isQuestion({ words, has, strays }: Span, asks: boolean) {
  const lead = has.exists || has.auxiliary ? words.find((word) => !isOpener(word)) : undefined
  // After a noun, a question word only describes it: "the one which…", "D is what I want".
  const isWhFirst =
    has.wh &&
    words.find(({ is, content, hits }) => is.wh || (!asks && (content || hits.length || is.one || is.pronoun)))!.is.wh
  return (
    has.inquiry ||
    has.count ||
    has.opened ||
    (has.exists && lead?.is.exists) ||
    isWhFirst ||
    (has.wh && words.findLast((word) => !isPadding(word))?.is.wh) ||
    (has.compare && (asks || !has.wh)) ||
    (lead?.is.auxiliary && (asks || strays || !has.praise)) ||
    (asks && (strays || has.member) && !has.polite && !has.choose)
  )
}

const actsOtherwise = ({ words, has }: Span) =>
  (has.action || has.stop) &&
  words.some(({ is, hits }, index) => (is.action || is.stop) && !hits.length && !words[index - 1]?.is.article)

/** "the second one no", "budget no thanks". */
const endsInNo = (words: ReplyWord[]) =>
  words.some(isReference) && words.findLast((word) => word.is.no || word.content || isReference(word))!.is.no

function stanceOf(span: Span, asks: boolean): Clause['stance'] {
  const { words, has } = span
  if (isQuestion(span, asks)) return 'question'
  if (has.negation || (has.except && !has.no) || (has.no && endsInNo(words))) {
    return 'refusal'
  }
  return actsOtherwise(span) ? 'action' : 'choice'
}

/** People say several things at once, so each clause is read by itself. */
export function toClauses(words: ReplyWord[], text: string): Clause[] {
  const parts = cut(words, (word, index, clause) => startsClause(word, index, clause, words))
  const hasMark = /[?؟？﹖︖⁇⁈⁉]/.test(text)
  return parts.map((part, index) => {
    const next = parts.at(index + 1)?.[0]
    const span = toSpan(part)
    const { has, strays } = span
    const asks = has.questionMark || (hasMark && /[?؟]/.test(next?.gap ?? fold(text).slice(part.at(-1)!.at)))
    return { words: part, has, strays, stance: stanceOf(span, asks), asks, next, index, matches: [] }
  })
}
