import { tagsOf } from '../text/tags'
import { isOpener, isUnknown, tagsAt } from '../words/word'
import { hasVerbInTail, isInflected, startsWithVerb } from './grammar'
import type { Mention, Row } from './mention'

/** Signs that a name is only talked about. With no frame, one of these makes a remark, and none a "Did you mean…?". */
export const signsOfTalk: readonly Row[] = [
  {
    name: 'it is a point of reference',
    example: 'the one next to cedar',
    test: (it) => (it.verb.relative || it.via.relative || it.verb.about || it.verb.reason) && !isOwnSource(it),
  },
  {
    name: 'it is the subject of another verb',
    example: 'cedar flooded again',
    test: (it) => !it.verb.choose && !mayBeVerdict(it) && (hasVerbInTail(it) || isFollowedByVerb(it)),
  },
  {
    name: 'it is the object of another verb',
    example: 'I want to repaint cedar',
    test: (it) =>
      isOtherVerb(it) && !it.via.preposition && !it.via.auxiliary && !mayBeAdjective(it) && !mayBeLabelsVerb(it),
  },
  {
    name: 'it only says where',
    example: 'there is a wasp in cedar',
    test: (it) =>
      it.governor?.content && it.via.preposition && it.reference.form === 'name' && isNoun(it) && !isWishedFor(it),
  },
  {
    name: 'it is in the past',
    example: 'we had cedar',
    test: ({ verb }) => verb.past,
  },
]

/** "send it out of my savings" says where from. */
const isOwnSource = ({ verb, lead }: Mention) => verb.particle && tagsOf(lead).place

/** "cedar seems cosy" and "cedar would be handy" may approve, in a word that the locale lacks. */
function mayBeVerdict({ tail }: Mention) {
  const has = tagsOf(tail.slice(0, 2))
  return (has.copula || has.modal || tagsOf(tail).praise) && tail.filter(isUnknown).length < 3 && !has.past
}

/** An unknown word after a name is its verb, unless it looks like the start of a detail: "deluxe king high floor". */
function isFollowedByVerb({ tail, reply, reference, governor }: Mention) {
  if (!tail[0]?.content || tail.length < 2 || governor) return false
  const next = tagsAt(tail, 1)
  const showsTense = !!reply.list.lexicon.pastEnding
  const hasPluralSubject = isInflected(reply.words[reference.end - 1]!)
  const hasObject = next.article || next.pronoun || next.recall || next.particle
  return !showsTense || hasPluralSubject || hasObject
}

function isOtherVerb({ governor, verb, reference: { form }, noun }: Mention) {
  const isKnownVerb = verb.action || verb.stop || verb.recall || (verb.open && !noun)
  const isFigure = form === 'number' || form === 'letter' || form === 'amount'
  const doesNothingToIt = verb.numbers || verb.relative || verb.takeUp || verb.examine || verb.everyday
  return (isKnownVerb || (isUnknown(governor) && !isFigure)) && !doesNothingToIt && !(verb.place && !verb.action)
}

/** In "use big cedar", or "bg queue" for "background queue", the unknown word need not be a verb. */
function mayBeAdjective({ verb, link, lead, reference }: Mention) {
  if (link.length || verb.action) return false
  const before = lead.at(-1)
  if (!before) return reference.options.length > 1 || reference.likeness?.before.some(({ content }) => content)
  return before.is.choose
}

/** "swap the picker" may say in other words what "Replace the picker" does. */
function mayBeLabelsVerb({ reference, lead }: Mention) {
  const labelHasVerb = reference.likeness?.hasGrammar && reference.likeness.before.length > 0
  return labelHasVerb && !lead.some(({ content, is }) => content || is.state)
}

/** In "dip into savings" the preposition is the verb's own. In "tail the logs for staging" it follows a noun. */
const isNoun = ({ lead, verb }: Mention) =>
  lead.some(({ is, content }) => is.article || is.state || is.auxiliary || (content && !verb.particle))

/** "I'd like a seat in cedar" and "pay it from my savings" may well choose. */
function isWishedFor({ lead, via }: Mention) {
  const has = tagsOf(lead)
  const wishes = has.choose || has.wish || has.request || has.place || has.takeUp || has.examine
  return wishes || (via.possessive && !has.state)
}

/** "the press is leaking, write it up": an order about "it" may well be the answer. */
function isOrderedAboutNext({ clause, reply }: Mention) {
  return reply.clauses.slice(clause.index + 1, clause.index + 3).some(({ words, has, stance, references }) => {
    const at = words.findIndex((word) => !isOpener(word))
    const isOrder = tagsAt(words, at + 1).pronoun && !has.action
    const approves = (has.choose || has.praise) && (has.pronoun || has.one)
    return stance === 'statement' && !references.length && (isOrder || approves)
  })
}

/** A name opens the reply, and another sentence follows it without a break: "cedar maple wont fit us". */
export function opensRunOn(it: Mention) {
  const { clause, governor, link, tail } = it
  if (clause.index > 0 || clause.asks || governor || tail.length < 3) return false
  const next = tagsAt(tail, 0)
  const goesOn = next.preposition || next.choose || startsWithVerb(it) || isFollowedByVerb(it)
  return !goesOn && !link.some(({ is }) => is.wh || is.auxiliary || is.no)
}

/** "I'd love to eat some Italian", "2 tickets for the 7pm": the person asks for something of which the option is a part. */
function isInOwnWish(it: Mention) {
  const { lead, verb, link, tail, reference } = it
  const has = tagsOf([...lead, { is: verb }])
  const isWish = has.wish || has.request || has.prefers || lead[0]?.is.numbers
  const isDirectObject = !link.length && !tail.length
  return isWish && reference.strength === 'explicit' && !verb.action && !isDirectObject && !has.past
}

/** Whatever its grammar, a name in such a place is worth asking about. The "so" of "…, so cedar gets it" concludes. */
export const mayStillBeAnswer = (it: Mention) =>
  isOrderedAboutNext(it) || opensRunOn(it) || isInOwnWish(it) || (it.clause.index > 0 && it.clause.has.then)
