import type { Clause } from '../clauses/types'
import type { List } from '../list/types'
import { tagsOf } from '../text/tags'
import { spellingOf } from '../text/token'
import { followsPause, isPadding, isUnknown, tagsAt, type Word } from '../words/word'
import type { Mention } from './mention'

export function isPast({ is, text, content }: Word, { lexicon }: List) {
  const ending = lexicon.pastEnding
  return !!is.past || (content && !!ending && text.endsWith(ending))
}

/** It has an ending that the locale takes off. That makes it a plural, or a verb such as "crashes". */
export const isInflected = ({ key, text, content }: Word) => content && key.length < text.length

/** "it never arrived", "I didn't get it": the verb that the clause negates is none of choosing. */
export function isComplaint({ words, free }: Clause, list: List) {
  const at = words.findIndex((word) => word.is.negation && !word.is.too && free.includes(word))
  const verb = words.slice(at + 1).find((word) => word.is.gets || !(word.is.filler || word.is.negation))
  if (at < 0 || !verb) return false
  const isVerb = at > 0 || isPast(verb, list) || verb.is.gets || (words[at]!.is.auxiliary && !verb.is.action)
  return isVerb && (verb.is.gets || verb.is.open || verb.is.past || (isUnknown(verb) && !verb.is.everyday))
}

/** It has four digits in a row that are no year, or is a code such as "QX7P4M". */
export const isReferenceNumber = ({ reference: { likeness, start, end }, reply: { words } }: Mention) =>
  !!likeness && /(?!(19|20)\d\d\b)\d{4}|\d[a-z]+\d/.test(spellingOf(words.slice(start, end)))

/** The clause that runs on from this one without punctuation. */
export const runOn = ({ following }: Mention) =>
  following && !followsPause(following.words[0]!) ? following : undefined

/** Whether the name's verb follows it at once, or after one more noun. */
export function startsWithVerb(it: Mention) {
  const isFinite = ({ is }: Word) => is.auxiliary || is.copula || is.modal || is.negation || is.hearsay
  const [first, second] = it.tail
  if (!first) return false
  return (
    isFinite(first) ||
    isPast(first, it.reply.list) ||
    isInflected(first) ||
    (first.content && !!second && isFinite(second))
  )
}

/** Whether the tail has a verb before any subject of its own, so that the name must be the subject. */
export function hasVerbInTail(it: Mention) {
  const { tail, governor } = it
  for (const [index, word] of tail.entries()) {
    const { is } = word
    if (is.wh) return false
    if (is.auxiliary || is.copula || is.modal || is.state || is.hearsay) return !it.verb.choose
    const followsNoun = index === 0 || tail[index - 1]!.content
    const hasObject = index + 1 < tail.length
    if (!governor && followsNoun && (isPast(word, it.reply.list) || isInflected(word)) && (hasObject || index === 0))
      return true
  }
  return false
}

const leadsToVerdict = (word: Word) => {
  const { auxiliary, modal, copula, hedge, yes, correction, about, past } = word.is
  return !past && (isPadding(word) || auxiliary || modal || copula || hedge || yes || correction || about)
}

/** Where the praise ends in "works", "is fine" or "would be the best", as an index into the tail; 0 without any. */
export function endOfApproval(it: Mention) {
  const { tail, noun } = it
  const start = noun ? 1 : 0
  const at = tail.findIndex(({ is }) => is.praise || (is.yes && is.polite))
  if (at < 0 || !tail.slice(start, at).every(leadsToVerdict)) return 0
  let end = at + 1
  while (tagsAt(tail, end).praise) end++
  const { auxiliary, copula, suits } = tagsOf(tail.slice(0, end))
  const hasVerb = auxiliary || copula || suits
  return hasVerb || (!noun && tail.slice(end).every(({ is }) => is.filler)) ? end : 0
}

/** "cedar is what I want", "cedar is the room I'd like", "cedar is the one". */
export function isNamedAsWanted(it: Mention) {
  const [verb, ...complement] = it.tail.slice(it.noun && it.via.article ? 1 : 0)
  const opens = tagsAt(complement, 0)
  const opensComplement =
    opens.wh || opens.all || opens.article || opens.one || (opens.choose && complement[0]!.inPhrase)
  if (!verb?.is.auxiliary || verb.is.past || !opensComplement) return false
  const words = [...complement, ...(runOn(it)?.words ?? [])]
  const has = tagsOf(words)
  // The one word that may be unknown is the noun of "is the room".
  const isPlain = words.every((word, index) => !isUnknown(word) || word.is.takeUp || (index === 1 && opens.article))
  const isWanted = has.choose || (has.wish && has.takeUp) || (has.one && !words.some(isUnknown))
  return isPlain && isWanted && !has.negation && !has.past
}
