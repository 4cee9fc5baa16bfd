import { agreement } from './agreement'
import { idsOf } from './choose'
import type { Clause } from './clauses/types'
import { decide, withJudgements } from './decide'
import type { Finding, Judged } from './finding'
import { isRequest } from './kinds/new-topic'
import type { List } from './list/types'
import { parse } from './parse'
import { exactOrPosition } from './policies'
import { restOf } from './rest'

/** A reading, with all that a session may need to know in order to place it in the conversation. */
export interface Understanding extends Finding {
  /** It picks by an exact label or a position. */
  readonly isExact: boolean
  /** It picks by a whole name or a position, with nothing unknown beside it. */
  readonly isClear: boolean
  /** It says yes. `rest` is what else it asks for. */
  readonly agrees: { rest?: string } | undefined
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
  /** The options that it refuses, asks about or does something else to. No model may select one of these. */
  readonly heldBackIds: readonly string[]
  /** A request of its own after its first clause, and the words before that. */
  readonly request: { text: string; before: string } | undefined
}

const returnsToList = ({ has, unexplained, stance }: Clause) =>
  !!has.back && !!has.list && !unexplained.length && stance === 'statement'

function heldBack({ judgements, clauses, list }: Judged) {
  const held = judgements.filter(({ use, mention }) => {
    const isOtherAction = use === 'talked-about' && (mention.verb.action || mention.verb.stop)
    return mention.reference.strength !== 'slight' && (use === 'refused' || use === 'asked-about' || isOtherAction)
  })
  // A refusal or a question that names nothing may be about any option: "not the expensive one".
  const [first] = clauses
  const isOfAny = clauses.length === 1 && first!.stance !== 'statement' && !held.length
  if (isOfAny) return list.question.options.map(({ id }) => id)
  return idsOf(list, [...new Set(held.flatMap(({ mention }) => mention.reference.options))])
}

function requestIn(reply: Judged) {
  const { clauses, words } = reply
  const lastNaming = clauses.findLastIndex(({ references }) => references.some(({ strength }) => strength !== 'slight'))
  const first = clauses.find((it) => it.index > Math.max(0, lastNaming) && (isRequest(it) || it.stance === 'question'))
  if (!first) return
  const text = restOf(reply, [{ start: first.start, end: words.length }]).rest!
  return { text, before: restOf(reply, [{ start: 0, end: first.start }]).rest! }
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
    agrees: agreement(reply),
    corrects: !!(has.correction || has.no || has.negation),
    declines: !!(has.negation || has.stay) && unexplained === 0,
    points: !!(has.pronoun || has.one),
    comesBack: clauses.some(returnsToList),
    asks: clauses[0]?.stance === 'question',
    isNumber: words.every(({ is }) => is.numbers || is.polite),
    saysMore: unexplained > 0,
    named: references.map(({ options }) => idsOf(list, options)),
    heldBackIds: heldBack(reply),
    request: requestIn(reply),
  }
}
