import { fold } from '../../text/fold'
import { cut, isPadding, toSpan } from './span'
import type { Clause, ReplyWord, Span } from './types'

const PAUSE = /[.,;!?\n、。…—؟،]|[:–-]\s/

const isReference = (word: ReplyWord | undefined) => word?.hits.length || word?.number || word?.is.last
const isOpener = ({ is }: ReplyWord) =>
  is.polite || is.pause || is.yes || is.no || is.and || is.or || is.but || is.then || is.correction

function startsClause(word: ReplyWord, index: number, clause: ReplyWord[], words: ReplyWord[]) {
  const { is } = word
  const before = words[index - 1]!
  if (word.quoted || (word.inPhrase && is === before.is)) return false
  // The dot of "report.pdf" or "Dr. Lee" ends nothing.
  const isNameDot = word.hits.length && before.hits.length && (word.gap === '.' || !before.text[3])
  if (PAUSE.test(word.gap) && !(isNameDot && word.gap.trim() === '.')) return true
  if (is.negationAfter || before.is.negationAfter) return !is.negationAfter && isReference(word)
  const next = words[index + (words[index + 1]?.is.article ? 2 : 1)]
  // A refusal reaches over "and", unless a new verb follows.
  const refuses = (is.and || is.negation || is.no) && clause.some((it) => it.is.negation)
  if (is.and) return refuses ? next?.is.choose || next?.is.command : !isReference(next) && !next?.is.item
  if (is.but || (is.then && !words[index + 1]?.content) || (is.except && !is.no)) return true
  // "E not D", "never mind show my invoices", "no the second one": two clauses without their comma.
  if (is.negation || is.no || is.correction)
    return (isReference(next) || next?.is.correction) && clause.some(isReference) && !refuses
  return (
    before.is.exit ||
    (before.is.no && !before.is.negation && !word.content && !isReference(word) && clause.every(isOpener))
  )
}

function isQuestion({ words, has, strays }: Span, asks: boolean) {
  const lead = words.find((word) => !isOpener(word))
  // After a noun, a question word only describes it: "the one which…", "D is what I want".
  const firstWh = words.find(
    ({ is, content, hits }) => is.wh || (!asks && (content || hits[0] || is.one || is.pronoun)),
  )
  return (
    has.inquiry ||
    has.count ||
    has.opened ||
    (has.exists && lead?.is.exists) ||
    firstWh?.is.wh ||
    words.findLast((word) => !isPadding(word))?.is.wh ||
    (has.compare && (asks || !has.wh)) ||
    (lead?.is.auxiliary && (asks || strays || !has.praise)) ||
    (asks && (strays || has.member) && !has.polite && !has.choose)
  )
}

const actsOtherwise = ({ words }: Span) =>
  words.some(({ is, hits }, index) => (is.action || is.stop) && !hits.length && !words[index - 1]?.is.article)

function stanceOf(span: Span, asks: boolean): Clause['stance'] {
  const { words, has } = span
  if (isQuestion(span, asks)) return 'question'
  if (
    has.negation ||
    (has.except && !has.no) ||
    (has.no && isReference(words[words.length - 2]) && words.at(-1)!.is.no)
  ) {
    return 'refusal'
  }
  return actsOtherwise(span) ? 'action' : 'choice'
}

/** People say several things at once, so each clause is read by itself. */
export function toClauses(words: ReplyWord[], text: string): Clause[] {
  const parts = cut(words, (word, index, clause) => startsClause(word, index, clause, words))
  return parts.map((part, index) => {
    const next = parts[index + 1]?.[0]
    const span = toSpan(part)
    const asks = span.has.questionMark || /[?؟]/.test(next?.gap ?? fold(text).slice(part.at(-1)!.at))
    return { ...span, stance: stanceOf(span, asks), asks, end: next?.at ?? Infinity, matches: [] }
  })
}
