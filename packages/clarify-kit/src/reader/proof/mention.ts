import { NO_TAGS, tagsOf, type Tags } from '../text/tags'
import type { Clause } from '../clauses/types'
import type { Reply } from '../parse'
import type { Reference } from '../references/types'
import { isOpener, isPadding, isUnknown, tagsAt, type Word } from '../words/word'

/** A reference with what stands around it. The examples are of "please put it in the big Drafts folder for now". */
export interface Mention {
  readonly reference: Reference
  readonly clause: Clause
  readonly reply: Reply
  /** The nearest word before it that may act on it: "put". */
  readonly governor: Word | undefined
  /** The governor's tags, and none without one. */
  readonly verb: Tags
  /** The words before the governor: "please". */
  readonly lead: readonly Word[]
  /** The words between the governor and the reference: "it in the big". */
  readonly link: readonly Word[]
  /** Their tags together. */
  readonly via: Tags
  /** An unknown word of the link, which can only describe the option: "big". */
  readonly adjective: Word | undefined
  /** An unknown word right after the reference: "folder". It may as well be a verb. */
  readonly noun: Word | undefined
  /** What follows in the clause, from the first word that is more than courtesy. */
  readonly tail: readonly Word[]
  /** The clause after this one. */
  readonly following: Clause | undefined
}

/** A row of a table of frames, endings or doubts. */
export interface Row {
  /** In words that a log or a playground can show. */
  readonly name: string
  /** A reply that only this row accounts for. `tables.test.ts` has the list that it answers, and holds it to that. */
  readonly example: string
  readonly test: (mention: Mention) => unknown
}

/** Grammar is local, and looking no further than this keeps the cost of a long reply linear. */
const REACH = 12

/** Words that never decide what is done with a name. */
function isTransparent(word: Word) {
  const { is } = word
  if (word.content || is.choose || is.askedVerb) return false
  if (isOpener(word)) return true
  if (is.past || is.state) return false
  return (
    isPadding(word) || is.pronoun || is.speaker || is.auxiliary || is.modal || is.hedge || is.wish || is.any || is.wh
  )
}

/** An unknown word after an article is an adjective. */
const isAdjective = (words: readonly Word[], index: number) =>
  isUnknown(words[index]) && tagsAt(words, index - 1).article && !words[index]!.is.relative

function governorIndex(before: readonly Word[]) {
  let index = before.length - 1
  if (isAdjective(before, index)) index--
  while (index >= 0 && isTransparent(before[index]!)) index--
  return index
}

/** Words after a name that leave it standing as it was: "cedar one please", "cedar then". */
function isTrailing({ is }: Word, index: number, after: readonly Word[]) {
  if (is.auxiliary || is.modal || is.copula || is.subject) return is.inflections
  const isObject = is.pronoun && (!is.article || index === after.length - 1)
  const isCourtesy = is.polite || is.hedge || is.yes || is.correction || is.then || is.questionMark
  return (
    isObject ||
    isCourtesy ||
    is.one ||
    is.item ||
    is.askedNoun ||
    is.filler ||
    is.more ||
    (is.choose && index > 0) ||
    is.inflections
  )
}

function tailOf(after: readonly Word[]) {
  const start = after.findIndex((word, index) => !isTrailing(word, index, after))
  // Some languages put the verb last.
  const isVerbLast = after.every(
    (word, index) =>
      word.is.choose || (word.is.takeUp && after.some(({ is }) => is.inflections)) || isTrailing(word, index, after),
  )
  return start < 0 || isVerbLast ? [] : after.slice(start)
}

/** In "the 7pm show", the article makes a noun of the verb. */
const isVerbAsNoun = (word: Word | undefined, link: readonly Word[]) =>
  word?.is.open && link.some(({ is }) => is.article)

/** The references of a series share the words before the first of them, and those after the last. */
function mentionOf(reference: Reference, series: readonly Reference[], clause: Clause, reply: Reply): Mention {
  const { start } = series[0]!
  const { end } = series.at(-1)!
  const before = reply.words.slice(Math.max(clause.start, start - REACH), start)
  const after = reply.words.slice(end, Math.min(clause.end, end + REACH))
  const at = governorIndex(before)
  const governor = at < 0 ? undefined : before[at]
  const link = before.slice(at + 1)
  return {
    reference,
    clause,
    reply,
    governor,
    verb: governor?.is ?? NO_TAGS,
    lead: governor ? before.slice(0, at) : [],
    link,
    via: tagsOf(link),
    adjective: link.find(isUnknown),
    noun: isUnknown(after[0]) || isVerbAsNoun(after[0], link) ? after[0] : undefined,
    tail: tailOf(after),
    following: reply.clauses.at(clause.index + 1),
  }
}

export function mentionsIn(reply: Reply): Mention[] {
  const mentions: Mention[] = []
  for (const clause of reply.clauses) {
    let series: Reference[] = []
    for (const reference of clause.references) {
      series.push(reference)
      if (reply.series.has(reference)) continue
      for (const member of series) mentions.push(mentionOf(member, series, clause, reply))
      series = []
    }
  }
  return mentions
}
