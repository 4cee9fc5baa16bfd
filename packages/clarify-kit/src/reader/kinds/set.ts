import { choose, idsOf } from '../choose'
import type { Clause } from '../clauses/types'
import type { Finding, Judged, Rule } from '../finding'
import { hasPlainEndings, hasPlainMarks, isHarmless, isStray } from '../proof/bare'
import type { Judgement } from '../proof/judge'
import { isValue } from '../references/among'
import type { Reference } from '../references/types'
import { restOf, saysSomething } from '../rest'
import { isEverything, isSign, signed, type Signed } from '../signs'
import { followsPause, type Word } from '../words/word'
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

const isDefinite = ({ options, several }: Reference) => several || options.length === 1

/** "thanks all" and "all good" ask for nothing, and "all but" was sent too soon. */
function isStrayAll({ mention: { reference, reply, clause, via } }: Judgement) {
  const first = reply.words[reference.start]!
  const isCutOff = reply.references.length === 1 && (reply.has.except || first.is.remainder)
  const isJudged = clause.words.some(({ is, at }) => (is.praise || is.yes) && at > first.at)
  return isEverything(reference, reply) && (via.greets || isJudged || isCutOff)
}

/** A lone "just two" or "book 2" may be how many. */
const mayBeCount = ([{ mention, doubts }, another]: readonly [Judgement, ...Judgement[]]) =>
  !another && mention.reference.form !== 'name' && (doubts.length > 0 || (mention.via.only && !mention.via.article))

/** An instruction or a reason, after the set. "D, E, walnut" lists something that is no option. */
function isRest(clause: Clause, lastNaming: Clause) {
  const { has, stance, index } = clause
  const isSentence = stance === 'question' || has.command || has.action || has.pronoun || has.subject || has.reason
  const qualifies = has.condition || has.correction || has.undecided || has.later || has.no
  return index > lastNaming.index && saysSomething(clause) && isSentence && !qualifies
}

/** Where nothing is at stake, any verb of choosing and any small word will do. */
const isSmallTalk = ({ is }: Word) =>
  is.choose || (is.filler && !is.person) || is.askedNoun || is.pause || is.preposition

function isAccountedFor(clause: Clause, reply: Judged, option: number, isAct: boolean) {
  const { free, references, has, words } = clause
  const mayHaveSigns = references.length > 0 || !followsPause(words[0]!)
  const isOfGroup = references.some(({ form }) => form === 'group')
  const isPlain = (word: Word) =>
    (mayHaveSigns && isSign(word)) ||
    (word.is.and && references.length > 0) ||
    (!isAct && isSmallTalk(word)) ||
    (isOfGroup && word.is.preposition) ||
    isHarmless(word, clause, reply, option)
  const isExact = (reference: Reference) =>
    reply.words
      .slice(reference.start, reference.end)
      .every((word) => !isStray(word, reference) || (word.mended && !isAct))
  return free.every(isPlain) && references.every(isExact) && !has.or && hasPlainEndings(clause, reply)
}

/** "the March orders under $10": a value right after several options narrows them down, and lists nothing. */
const isFilter = (references: readonly Reference[], { series }: Judged) =>
  references
    .slice(1)
    .some((next, at) => isValue(next) && !series.has(references[at]!) && references[at]!.options.length > 1)

/** A set in doubt is only ticked, and only as far as it is definite. */
function doubted(
  options: readonly number[],
  references: readonly Reference[],
  reply: Judged,
  rest: { rest?: string },
): Finding {
  const { list, has } = reply
  const named = new Set(references.filter(isDefinite).flatMap((it) => it.options))
  const ticked = options.filter((option) => named.has(option) && !list.question.options[option]!.disabled)
  const optionIds = idsOf(list, ticked.length ? ticked : options)
  const reading = { kind: 'ambiguous' as const, optionIds, rule: 'several', ...rest }
  return ticked.length && !has.or ? { reading, cause: 'doubted-set', optionIds } : { reading }
}

/** A reply to a `multiple` question. It is submitted only if every word is accounted for. */
export const typedSet: Rule = (reply) => {
  const { list, clauses, judgements } = reply
  const [first, ...others] = list.question.multiple ? judgements.filter(isPart) : []
  if (!first) return
  const named = [first, ...others] as const
  const references = named.map(({ mention }) => mention.reference)
  const lastNaming = named.at(-1)!.mention.clause
  const isLeft = clauses.slice(lastNaming.index + 1).some((clause) => clause.has.exit && isExit(clause, clauses))
  const isTalk = named.every(({ use }) => use === 'talked-about')
  const isOneGuess = !others.length && (references[0]!.isGuess || !isDefinite(references[0]!))
  if (isLeft || isTalk || isOneGuess || isFilter(references, reply)) return

  const parts = signed(references, reply)
  const options = setOf(parts, reply)
  const [option] = options
  if (option === undefined) return
  const isAct = options.some((it) => list.stakes.acts.has(it))
  const unread = clauses.filter((clause) => !isAccountedFor(clause, reply, option, isAct))
  const rest = restOf(
    reply,
    unread.filter((it) => (it.references.length ? it.unexplained.length : saysSomething(it))),
  )

  const isRead = isAct ? !unread.length && hasPlainMarks(reply, option) : unread.every((it) => isRest(it, lastNaming))
  const isSure = parts.every(({ reference, isSaid }) => isSaid && !reference.isGuess && isDefinite(reference))
  if (isRead && isSure && !named.some(isStrayAll) && !mayBeCount(named)) {
    const { evidence, rule } = evidenceOf(first.mention)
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
  return others.length || options.length > 1 ? doubted(options, references, reply, rest) : undefined
}
