import { choose, idsOf } from '../choose'
import type { Clause } from '../clauses/types'
import type { Judged, Rule } from '../finding'
import { hasPlainEndings, hasPlainMarks, isHarmless, isStray } from '../proof/bare'
import type { Judgement } from '../proof/judge'
import { isValue } from '../references/among'
import type { Reference } from '../references/types'
import { restOf, saysSomething } from '../rest'
import { isEverything, isSign, signed, type Signed } from '../signs'
import { followsPause } from '../words/word'
import { evidenceOf } from './evidence'
import { isExit } from './exit'

/** A word that a sentence holds by chance is no part of the set. */
const isPart = ({ mention: { reference, clause }, use }: Judgement) =>
  reference.form !== 'yes-or-no' &&
  use !== 'asked-about' &&
  (reference.strength !== 'slight' || clause.unexplained.length < 2)

/** "1, actually 2" starts again. "1, actually 2 too" does not. */
function lastStart(parts: readonly Signed[], { words, clauses }: Judged) {
  return parts.findLastIndex(({ reference, isIn }, index) => {
    const lead = index ? words.slice(parts[index - 1]!.reference.end, reference.start) : []
    const { has } = clauses.find(({ end }) => end > reference.start)!
    return isIn && lead.some(({ is }) => is.correction && !is.instead) && !has.also && !has.tick && !has.and
  })
}

/** What is said of an option by name counts, and "all" or "the rest" reaches only the others. */
function setOf(parts: readonly Signed[], reply: Judged) {
  const isIn = new Map<number, boolean>()
  const wholes = parts.filter(({ reference }) => isEverything(reference, reply))
  const standing = parts.slice(Math.max(0, lastStart(parts, reply))).filter((part) => !wholes.includes(part))
  for (const part of [...wholes, ...standing]) for (const option of part.reference.options) isIn.set(option, part.isIn)
  return [...isIn.keys()].filter((option) => isIn.get(option))
}

const isSure = ({ reference, isSaid }: Signed) =>
  isSaid && !reference.isGuess && (reference.several || reference.options.length === 1)

/** An instruction or a reason. "D, E, walnut" lists something that is no option. */
const isOwnSentence = ({ has, stance }: Clause) =>
  (stance === 'question' || has.command || has.action || has.pronoun || has.subject || has.reason) &&
  !(has.condition || has.correction || has.undecided || has.later || has.no)

function isAccountedFor(clause: Clause, reply: Judged, option: number, isAct: boolean) {
  const { free, references, has } = clause
  const isOfGroup = references.some(({ form }) => form === 'group')
  const isPlain = free.every((word) => {
    const isLenient =
      !isAct &&
      ((word.is.choose && !word.is.state) ||
        word.is.filler ||
        word.is.askedNoun ||
        word.is.pause ||
        word.is.preposition)
    return (
      (isSign(word) && (references.length > 0 || !followsPause(clause.words[0]!))) ||
      isLenient ||
      (isOfGroup && word.is.preposition) ||
      isHarmless(word, clause, reply, option)
    )
  })
  const isExact = references.every((it) =>
    reply.words.slice(it.start, it.end).every((word) => !isStray(word, it) || (word.hits.length && !isAct)),
  )
  return isPlain && isExact && !has.or && hasPlainEndings(clause, reply)
}

/** "the March orders under $10": values and names in one breath narrow each other down, and list nothing. */
const isFilter = (references: readonly Reference[], { series }: Judged) =>
  references.length > 1 &&
  references.some(isValue) &&
  references.some(
    (it, at) =>
      at < references.length - 1 &&
      !series.has(it) &&
      references[at + 1]!.start - it.end < 3 &&
      isValue(references[at + 1]!) &&
      it.options.length > 1,
  )

/** A reply to a `multiple` question. It is submitted only if every word is accounted for, and else it only ticks. */
export const typedSet: Rule = (reply) => {
  const { list, clauses, judgements } = reply
  const named = list.question.multiple ? judgements.filter(isPart) : []
  const references = named.map(({ mention }) => mention.reference)
  if (
    !named.length ||
    isFilter(references, reply) ||
    clauses.some((it) => isExit(it, clauses) && it.index > 0 && !it.has.pronoun && !it.has.abandon)
  )
    return
  const parts = signed(references, reply)
  const options = setOf(parts, reply)
  const isVague = references.some(({ options, several }) => options.length > 1 && !several)
  const isTalk = named.every(({ use }) => use === 'talked-about') || !options.length
  if (isTalk || ((isVague || references[0]!.isGuess) && parts.length === 1)) return

  const isAct = options.some((option) => list.stakes.acts.has(option))
  const last = named.at(-1)!.mention.clause.index
  const unread = clauses.filter((clause) => !isAccountedFor(clause, reply, options[0]!, isAct))
  const isRest = (clause: Clause) => !isAct && clause.index > last && !clause.references.length && isOwnSentence(clause)
  const isWhole = unread.every(isRest) && parts.every(isSure) && (!isAct || hasPlainMarks(reply, options[0]!))
  const { evidence, rule } = evidenceOf(named[0]!.mention)
  const rest = restOf(
    reply,
    unread.filter((clause) => clause.unexplained.length > 0 || (!clause.references.length && saysSomething(clause))),
  )
  if (
    isWhole &&
    named.every(
      ({ mention, doubts }) =>
        !doubts.length ||
        (mention.clause.unexplained.length === 0 && mention.reference.form === 'name') ||
        parts.length > 1,
    )
  ) {
    const found = choose(list, {
      options,
      rule: options.length > 1 ? 'several' : rule,
      evidence,
      several: true,
      ...rest,
    })
    if (found.reading.kind !== 'ambiguous') return found
  }
  // One option in doubt is asked about, as in any list.
  if (parts.length === 1 && options.length === 1) return
  const sure = options.filter(
    (option) =>
      !list.question.options[option]!.disabled &&
      parts.some(
        ({ reference }) => reference.options.includes(option) && (reference.several || reference.options.length === 1),
      ),
  )
  const optionIds = idsOf(list, sure.length ? sure : options)
  const reading = { kind: 'ambiguous' as const, optionIds, rule: 'several', ...rest }
  return sure.length && !reply.has.or ? { reading, cause: 'doubted-set', optionIds } : { reading }
}
