import { unweighedIn } from './acts'
import { agreement } from './agreement'
import { idsOf } from './choose'
import type { Clause } from './clauses/types'
import { decide, withJudgements } from './decide'
import type { Finding, Judged } from './finding'
import { heldBack } from './held-back'
import { isRequest } from './kinds/new-topic'
import type { List } from './list/types'
import { parse } from './parse'
import { exactOrPosition } from '../question/policies'
import { isBare } from './proof/bare'
import type { Reference } from './references/types'
import { restOf } from './rest'
import { signed } from './signs'
import type { Token } from './text/tokens'

const returnsToList = ({ has, unexplained, stance }: Clause) =>
  !!has.back && !!has.list && !unexplained.length && stance === 'statement'

/** The reply from its first later clause that passes `starts`, after all that name an option, and the words before. */
function partFrom(reply: Judged, starts: (clause: Clause) => unknown) {
  const { clauses, words } = reply
  const lastNaming = clauses.findLastIndex(({ references }) => references.some(({ strength }) => strength !== 'slight'))
  const first = clauses.find((it) => it.index > Math.max(0, lastNaming) && starts(it))
  if (!first) return
  const text = restOf(reply, [{ start: first.start, end: words.length }]).rest!
  return { text, before: restOf(reply, [{ start: 0, end: first.start }]).rest! }
}

const asksForSomething = (clause: Clause) => isRequest(clause) || clause.stance === 'question'
const startsSentence = (clause: Clause) => /[.!?\n。]/.test(clause.words[0]!.gap) && clause.unexplained.length > 0

function ticksPointedAt({ has, references, words, unexplained, clauses }: Judged) {
  const isOnlyThose = references.every(({ form, start }) => form === 'group' && words[start]!.is.numbers)
  if (!has.plural || unexplained || !isOnlyThose || clauses.some(({ stance }) => stance !== 'statement')) return
  return { count: references[0] && words[references[0].start]!.number }
}

/** "add cedar", "remove maple and birch", "no maple, add cedar". */
function tickChangesIn(reply: Judged) {
  const { has, clauses, references, list } = reply
  const saysNoMore = clauses.every(
    (it) => it.stance !== 'question' && it.unexplained.every(({ is }) => is.tick || is.untick),
  )
  if (!list.question.multiple || !(has.tick || has.untick) || !saysNoMore || !references.length) return
  const parts = signed(references, reply)
  const optionOf = ({ options }: Reference) => (options.length === 1 ? list.question.options[options[0]!] : undefined)
  if (parts.some(({ reference, isSaid }) => !isSaid || !optionOf(reference) || optionOf(reference)!.disabled)) return
  return new Map(parts.map(({ reference, isIn }) => [optionOf(reference)!.id, isIn]))
}

function objectionTo(optionIds: readonly string[], reply: Judged) {
  const { acts } = reply.list.stakes
  const act = [...acts].find((option) => optionIds.includes(reply.list.question.options[option]!.id))
  // "those two" points at the ticks.
  return act === undefined || isBare(reply, act) || ticksPointedAt(reply) ? undefined : unweighedIn(reply, act)
}

/** A reading, and what a turn may ask about the reply in order to place it. Each is worked out only if it is asked. */
export const understand = (text: string, list: List, tokens?: readonly Token[]) =>
  new Understanding(withJudgements(parse(text, list, tokens)))

export class Understanding {
  readonly reply: Judged
  readonly reading: Finding['reading']
  readonly cause: Finding['cause']
  readonly evidence: Finding['evidence']
  /** It has words that nothing explains. */
  readonly saysMore: boolean
  /** It says that an earlier pick was not what was meant: "I meant…". */
  readonly amends: boolean

  constructor(
    reply: Judged,
    readonly finding = decide(reply),
  ) {
    this.reply = reply
    this.reading = finding.reading
    this.cause = finding.cause
    this.evidence = finding.evidence
    this.saysMore = reply.unexplained > 0
    this.amends = !!reply.has.meant
  }

  withReading(reading: Finding['reading']) {
    return new Understanding(this.reply, { ...this.finding, reading })
  }
  get picks() {
    return this.reading.kind === 'select' || this.reading.kind === 'select-many'
  }
  /** It picks by an exact label or a position. */
  get isExact() {
    return this.picks && !!this.evidence && exactOrPosition.includes(this.evidence)
  }
  /** It picks by a whole name or a position, with nothing unknown beside it. */
  get isClear() {
    const isExplicit = this.reply.references.some(({ strength }) => strength === 'explicit')
    return this.isExact || (this.picks && this.evidence !== 'loose' && isExplicit)
  }
  /** The first thing that it points at an option with is a name. */
  get isByName() {
    const [first] = this.reply.references
    return this.evidence === 'literal' || (first?.form === 'name' && first.likeness!.named > 0)
  }
  /** The options of each thing that it names, whatever it does with them. */
  get named() {
    return this.reply.references.map(({ options }) => idsOf(this.reply.list, options))
  }
  get refusedIds() {
    const refused = this.reply.judgements.flatMap(({ use, mention }) =>
      use === 'refused' ? mention.reference.options : [],
    )
    return idsOf(this.reply.list, refused)
  }
  /** The options that a model may suggest but never select. */
  get heldBackIds() {
    return heldBack(this.reply, this.finding)
  }
  /** It says yes. `rest` is what else it asks for. */
  get agrees() {
    return agreement(this.reply)
  }
  get isBareYes() {
    return !this.saysMore && !this.reply.references.length && !!this.agrees
  }
  get agreesOnCondition() {
    return !!(this.reply.words[0]?.is.yes && this.reply.has.condition)
  }
  /** Nothing, if it is enough for a yes to these options: none is an act, or it is bare. Else what it said besides. */
  objectionTo(optionIds: readonly string[]) {
    return objectionTo(optionIds, this.reply)
  }
  /** It takes something back: "no, …", "I meant…". */
  get corrects() {
    const { correction, no, negation } = this.reply.has
    return !!(correction || no || negation)
  }
  /** It refuses what was just put to the person, or asks to go on choosing. */
  get declines() {
    return !!(this.reply.has.negation || this.reply.has.stay) && !this.saysMore
  }
  /** It points at one thing: the "that" of "not that". */
  get points() {
    return !!(this.reply.has.pronoun || this.reply.has.one)
  }
  get comesBack() {
    return this.reply.clauses.some(returnsToList)
  }
  get asks() {
    return this.reply.clauses[0]?.stance === 'question'
  }
  get isNumber() {
    return this.reply.words.every(({ is }) => is.numbers || is.polite)
  }
  /** What it does to the ticks: add to them, replace them, change some, or point at them as "those two". */
  get ticks() {
    const { has, words } = this.reply
    const adds = !!(has.also || words[0]?.is.and)
    const replaces = !adds && !!(has.only || has.instead || has.meant)
    return { adds, replaces, changes: tickChangesIn(this.reply), pointedAt: ticksPointedAt(this.reply) }
  }
  /** Whatever it goes on to say after its first sentence or request. */
  get further() {
    return partFrom(this.reply, (clause) => asksForSomething(clause) || startsSentence(clause))?.text
  }
  /** A request of its own after its first clause, and the words before that. */
  get request() {
    return partFrom(this.reply, asksForSomething)
  }
}
