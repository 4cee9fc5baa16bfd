import { tagsOf } from '../text/tags'
import { isForAction } from '../list/asked'
import { isValue } from '../references/among'
import { isOpener } from '../words/word'
import { endsWell } from './endings'
import { endOfApproval, isInflected, isNamedAsWanted, isReferenceNumber } from './grammar'
import type { Mention, Row } from './mention'
import { isThirdParty } from './of-sentence'

interface Frame extends Row {
  /** Other words than the name's own clause choose it, so neither that clause's stance nor its doubts count. */
  readonly isBeyondDoubt?: boolean
}

/** The ways of choosing. A reply selects only if one of them fits, and no doubt applies. */
export const frames: readonly Frame[] = [
  {
    name: 'it stands alone',
    example: 'the cedar one',
    test: (it) => !it.governor && !it.via.relative && endsWell(it),
  },
  {
    name: 'a verb of choosing governs it',
    example: "let's go with cedar",
    test: (it) => it.verb.choose && (!it.verb.open || mayOpen(it)) && endsWell(it),
  },
  {
    name: 'the verb that was asked about governs it',
    example: 'can you hold cedar',
    test: (it) => it.reply.list.asked.verbs.some(({ key }) => key === it.governor?.key) && endsWell(it),
  },
  {
    name: 'the verb of its own label governs it',
    example: 'skip my meeting',
    test: (it) => it.governor && it.governor.key === it.reference.likeness?.before[0]?.key && endsWell(it),
  },
  {
    name: 'it is taken up',
    example: "I'd like to rent cedar",
    test: (it) => isTakenUp(it) && endsWell(it),
  },
  {
    name: 'it is the place or the means',
    example: 'put us in cedar',
    test: (it) => it.verb.place && it.via.preposition && endsWell(it),
  },
  {
    name: 'things are wanted for it',
    example: 'we need six seats in cedar',
    test: (it) => isOrderedFor(it) && it.reference.strength === 'explicit',
  },
  {
    name: 'it is approved',
    example: 'cedar sounds good',
    test: (it) => (it.verb.praise ? isPraisedBefore(it) : isPraisedAfter(it)),
  },
  {
    name: 'it is said to be the one',
    example: 'cedar is what I want',
    test: (it) => !it.governor && isNamedAsWanted(it),
  },
  {
    name: 'its date or amount says which',
    example: 'the one I held yesterday',
    test: (it) => isValue(it.reference) && opensWithThing(it) && endsWell(it),
  },
  {
    name: 'its number is quoted',
    example: 'the email says 48099',
    test: (it) => (it.verb.hearsay || it.verb.about) && isReferenceNumber(it) && endsWell(it),
  },
  {
    name: 'the next clause chooses it',
    example: 'Cedar has a piano, so take that',
    test: isChosenNext,
    isBeyondDoubt: true,
  },
  {
    name: 'it is what the reply concludes',
    example: 'we have a cello so we lug it to cedar',
    test: isConcluded,
  },
]

/** "rent cedar" and "check my savings", unless the list is for doing something else to them. */
function isTakenUp(it: Mention) {
  if (it.verb.takeUp) return !isForAction(it.reply.list)
  return it.verb.examine && it.via.possessive
}

/** "happy with cedar", "the best is cedar". */
const isPraisedBefore = (it: Mention) => (it.via.preposition ? endsWell(it) : it.tail.length === 0)

/** "cedar is fine", but not "painting cedar is fine". */
const isPraisedAfter = (it: Mention) => (!it.governor || it.verb.choose) && endOfApproval(it) > 0

/** A verb that asks for something, a number, and then a preposition before the name. */
export function isOrderedFor({ lead, via, verb }: Mention) {
  const at = lead.findIndex(({ is }) => is.numbers)
  if (at < 0 || !via.preposition) return false
  const before = lead.slice(0, at)
  const asking = tagsOf(before)
  const isWanted = (asking.choose || asking.takeUp || asking.place) && !asking.past && !before.some(isThirdParty)
  const things = tagsOf([...lead.slice(at), { is: verb }])
  const isOnlyThings = !(things.auxiliary || things.past || things.action || things.relative)
  return isWanted && isOnlyThings
}

/** "open the cedar page" chooses, unless the list is for something else. "show the cedar bookings" asks for more. */
function mayOpen(it: Mention) {
  const { noun, reply } = it
  const { verbs } = reply.list.asked
  if (!noun?.content) return !isForAction(reply.list)
  return !isInflected(noun) && verbs.length === 0
}

/** "the order I placed…", "the one that came…". A finite verb would make it a sentence about that thing. */
function opensWithThing({ clause: { words, has } }: Mention) {
  const [article, noun, next] = words.filter((word) => !isOpener(word))
  const isThing = article?.is.article && (noun?.is.one || noun?.is.askedNoun || noun?.hits.length)
  const startsRelativeClause = next?.is.speaker || next?.is.pronoun || next?.is.wh
  const hasNoVerb = noun?.is.one && !has.auxiliary
  return isThing && (startsRelativeClause || hasNoVerb)
}

/** "so take that", "that one would be perfect". */
function isChosenNext({ clause, reply }: Mention) {
  const next = reply.clauses.slice(clause.index + 1, clause.index + 3).find(({ words }) => !words.every(isOpener))
  if (clause.references.length > 1 || next?.stance !== 'statement' || next.references.length) return false
  const { has, words, unexplained } = next
  const hasVerbOfChoosing = (has.choose && !has.open) || has.takeUp
  const isSingledOut = has.one && (has.praise || has.polite)
  const isOwn = words.every(({ is }) => !is.subject || is.speaker)
  const saysNoMore = unexplained.every(({ is }) => is.takeUp)
  const isForNow = !has.past && !has.condition && !has.later
  const isOrder = has.yes && words.some(({ inPhrase }) => inPhrase) && !has.hedge
  return ((has.pronoun && (hasVerbOfChoosing || isSingledOut)) || isOrder) && isOwn && saysNoMore && isForNow
}

/** "we're having lamb so the red one it is then": a "so" after a reason leads to the answer, whatever the verb. */
function isConcluded(it: Mention) {
  const { clause, reply, verb, reference, tail } = it
  const reason = reply.clauses[clause.index - 1]
  const concludes = clause.words[0]!.is.concludes && reason && reason.unexplained.length > 0
  const isLast = reference === reply.references.at(-1) && tail.length < 2
  return concludes && isLast && !clause.has.past && !verb.action
}
