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

/** A reading, with all that a session may need to know in order to place it in the conversation. */
export interface Understanding extends Finding {
  /** It picks by an exact label or a position. */
  readonly isExact: boolean
  /** It picks by a whole name or a position, with nothing unknown beside it. */
  readonly isClear: boolean
  /** The first thing that it points at an option with is a name. */
  readonly isByName: boolean
  /** It has the question's `header`. */
  readonly namesHeader: boolean
  /** It says yes. `rest` is what else it asks for. */
  readonly agrees: { rest?: string } | undefined
  /** It says yes on a condition: "yes if there is a backup". */
  readonly agreesOnCondition: boolean
  /** Whether it is enough for a yes to these options: none is an act, or it is bare. If not, what it said besides. */
  readonly objectionTo: (optionIds: readonly string[]) => { unweighed?: string } | undefined
  /** It takes something back: "no, …", "I meant…". */
  readonly corrects: boolean
  /** It refuses what was just put to the person, or asks to go on choosing. */
  readonly declines: boolean
  /** It points at one thing: the "that" of "not that". */
  readonly points: boolean
  /** It asks to return to the list. */
  readonly comesBack: boolean
  /** It opens with a question. */
  readonly asks: boolean
  /** It is a number, and nothing more. */
  readonly isNumber: boolean
  /** It has words that nothing explains. */
  readonly saysMore: boolean
  /** The options of each thing that it names, whatever it does with them. */
  readonly named: readonly (readonly string[])[]
  readonly refusedIds: readonly string[]
  /** The options that a model may suggest but never select, since the reply may refuse them or ask about them. */
  readonly heldBackIds: readonly string[]
  /** It says that an earlier pick was not what was meant: "I meant…". */
  readonly amends: boolean
  /** It opens with second thoughts: "actually…", "sorry…". */
  readonly reconsiders: boolean
  /** It adds to what is ticked ("also…"), or replaces that ("only…"). */
  readonly ticks: 'adds' | 'replaces' | undefined
  /** The options that it says to tick (true) or to untick. */
  readonly tickChanges: ReadonlyMap<string, boolean> | undefined
  /** It points at several things and names none: "those two". `count` is how many it says they are. */
  readonly pointsAtTicks: { count: number | undefined } | undefined
  /** Whatever it goes on to say after its first sentence or request. */
  readonly further: string | undefined
  /** A request of its own after its first clause, and the words before that. */
  readonly request: { text: string; before: string } | undefined
}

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

export function understand(text: string, list: List): Understanding {
  const reply = withJudgements(parse(text, list))
  const { has, clauses, words, references, unexplained } = reply
  const finding = decide(reply)
  const { evidence, reading } = finding
  const picks = reading.kind === 'select' || reading.kind === 'select-many'
  const isExact = picks && !!evidence && exactOrPosition.includes(evidence)
  return {
    ...finding,
    isExact,
    isClear: isExact || (picks && evidence !== 'loose' && references.some(({ strength }) => strength === 'explicit')),
    isByName: evidence === 'literal' || (references[0]?.form === 'name' && references[0].likeness!.named > 0),
    namesHeader:
      list.asked.title.length > 0 && list.asked.title.every((token) => words.some(({ key }) => key === token.key)),
    refusedIds: idsOf(
      list,
      reply.judgements.flatMap(({ use, mention }) => (use === 'refused' ? mention.reference.options : [])),
    ),
    agrees: agreement(reply),
    agreesOnCondition: !!(words[0]?.is.yes && has.condition),
    objectionTo: (optionIds) => objectionTo(optionIds, reply),
    corrects: !!(has.correction || has.no || has.negation),
    declines: !!(has.negation || has.stay) && unexplained === 0,
    points: !!(has.pronoun || has.one),
    comesBack: clauses.some(returnsToList),
    asks: clauses[0]?.stance === 'question',
    isNumber: words.every(({ is }) => is.numbers || is.polite),
    saysMore: unexplained > 0,
    named: references.map(({ options }) => idsOf(list, options)),
    heldBackIds: heldBack(reply, finding),
    amends: !!has.meant,
    reconsiders: !!clauses.find((it) => !it.words.every(({ is }) => is.no))?.has.correction,
    ticks: has.also || words[0]?.is.and ? 'adds' : has.only || has.instead || has.meant ? 'replaces' : undefined,
    tickChanges: tickChangesIn(reply),
    pointsAtTicks: ticksPointedAt(reply),
    further: partFrom(reply, (clause) => asksForSomething(clause) || startsSentence(clause))?.text,
    request: partFrom(reply, asksForSomething),
  }
}
