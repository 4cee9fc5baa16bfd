import { choose } from '../choose'
import type { Clause } from '../clauses/types'
import type { Rule } from '../finding'
import { isComplaint, isReferenceNumber } from '../proof/grammar'
import type { Judgement } from '../proof/judge'
import type { Mention } from '../proof/mention'
import { isValue } from '../references/among'
import { isOpener, tagsAt } from '../words/word'
import { combine } from './combine'

/** A name or a reference number. A word that every option has is only the noun for them. */
function isNamed(it: Mention) {
  const { likeness, options, strength } = it.reference
  const isShared = options.length > 1 && options.length === it.reply.list.labels.length
  return likeness && !isShared && (strength !== 'slight' || isReferenceNumber(it))
}

/** "the second one", "the order from last week". By itself, a date or a number is only a part of the story. */
const isPointedAt = ({ reference: { likeness, options, several }, clause: { words } }: Mention) =>
  !likeness &&
  options.length > 0 &&
  !several &&
  words.some(({ is, hits }) => is.askedNoun || is.item || (is.one && !is.numbers) || hits.length > 1)

/** "but my kettle didn't" is about another thing. "but it came without a bulb" is not. */
const turnsToOtherThing = (clause: Clause | undefined) =>
  (clause?.has.but || clause?.stance === 'refusal') && clause.words.find((word) => !isOpener(word))?.is.article

/** "the lamp is fine", "no problem with the lamp". But "love the lamp, but it broke" goes on about it. */
function isFine({ clause: { free, has, stance }, following }: Mention) {
  if (following?.has.but && !following.references.length && !turnsToOtherThing(following)) return false
  if (stance === 'refusal') return has.trouble && free.some(({ is }) => (is.negation || is.except) && !is.trouble)
  const isApproved =
    following?.has.praise &&
    following.stance === 'statement' &&
    !following.references.length &&
    !following.unexplained.length
  return (
    isApproved ||
    has.unharmed ||
    free.some(({ is, inPhrase }, at) => (is.yes ? inPhrase || (is.polite && at > 0) : is.praise))
  )
}

/** "not the lamp", "it's not about the lamp", "the lamp isn't it". After other news, "but not the lamp" complains. */
function isRuledOut(it: Mention) {
  const { clause, reply, verb, tail } = it
  const { but, except, praise, trouble, one, pronoun, no } = clause.has
  const isContrast = (but || except) && (reply.unexplained > 0 || reply.has.gets)
  const isOnlyRefusal =
    !clause.unexplained.length && !praise && !isComplaint(clause, reply.list) && (!tail.length || one || pronoun || no)
  const isDenied = verb.about || (verb.negation && !verb.auxiliary && !trouble && !it.via.preposition)
  return clause.stance === 'refusal' && !isContrast && (isDenied || isOnlyRefusal)
}

/** "the floor lamp" and "my desk chair is…" are not "Desk lamp", nor is "I plan to" "Mobile plan". */
function mayBeOtherThing({ reference, adjective, noun, via, link, governor, reply: { words } }: Mention) {
  const { likeness, isGuess, start, end } = reference
  const before = tagsAt(words, start - 1)
  const isShortSlip = words.slice(start, end).some(({ mended, text }) => mended && text.length < 6)
  if (isGuess || isShortSlip || before.speaker || (before.pronoun && !before.subject)) return true
  const isQualified = adjective && !adjective.is.everyday && likeness?.before.at(-1)?.content
  const isNoNoun = (governor || link.length) && !via.article && !via.any && !via.preposition
  return isQualified || (likeness?.after[0]?.content && (isNoNoun || noun || tagsAt(words, end).numberSign))
}

/** Under `picksBy: 'mention'`, saying anything of an option picks it, but for saying that it is fine or not the one. */
export const mentioned: Rule = (reply) => {
  const { list, judgements, has, text } = reply
  if (list.question.picksBy !== 'mention' || has.member || has.compare || (has.none && !has.except)) return
  const names = judgements.filter(({ mention }) => isNamed(mention))
  const named = names.length ? names : judgements.filter(({ mention }) => isPointedAt(mention))
  const left = named.filter(({ mention }) => !isRuledOut(mention))
  const meant = left.filter(({ mention }) => !isFine(mention))
  const last = meant.at(-1)
  // "wrong shoes" may be a complaint, and "I moved on Nov 9" is no pick, so the host hears both.
  const isAside = ({ use, mention }: Judgement) =>
    use === 'refused' || (reply.unexplained && isValue(mention.reference))
  const isRemark = left.length || (judgements.length && judgements.every(isAside))
  if (!last) return isRemark ? { reading: { kind: 'remark', rule: 'remark' } } : undefined
  const isPlainPick = !reply.unexplained && left.every((it) => it.use === 'chosen' && meant.includes(it))
  if (isPlainPick || has.exit || has.farewell) return

  const { clause, following, via, verb } = last.mention
  const { options } = combine(
    last,
    judgements.filter(({ mention }) => mention.clause === clause),
  )
  const others = meant
    .filter(({ mention }) => !mention.reference.options.includes(options[0]!))
    .flatMap(({ mention }) => mention.reference.options)
  // "I got the lamp but not the plates" comes to the last that it names.
  const isSeveral = others.length > 0 && !(clause.has.but || clause.has.except || clause.has.correction || via.subject)
  const isTakenBack =
    has.retracts ||
    (following?.stance === 'refusal' &&
      !following.unexplained.length &&
      !following.references.length &&
      !following.has.auxiliary)
  // "I got the plates, the bowls are missing" complains of another thing.
  const movesOn = turnsToOtherThing(following) || (clause.has.gets && following?.words[0]!.is.article)
  const isContested = (others.length && clause.stance !== 'refusal') || movesOn || isTakenBack
  const isInDoubt =
    isContested || verb.relative || verb.other || mayBeOtherThing(last.mention) || list.question.multiple
  return choose(list, {
    options: isSeveral ? [...new Set([...others, ...options])] : options,
    rule: isSeveral ? 'several' : 'spoken-of',
    evidence: 'loose',
    several: isSeveral,
    soft: true,
    doubts: isInDoubt ? ['the reply may be about something else'] : [],
    rest: text.trim(),
  })
}
