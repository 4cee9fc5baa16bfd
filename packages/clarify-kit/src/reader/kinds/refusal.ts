import { choose, idsOf } from '../choose'
import type { Finding, Judged, Rule } from '../finding'
import { isComplaint } from '../proof/grammar'
import { restOf } from '../rest'

/** Of two options, refusing one suggests the other, and never selects it. */
export function refuse({ list }: Judged, refused: ReadonlySet<number>, rest: { rest?: string }): Finding {
  const others = list.within.filter((option) => !refused.has(option))
  const choice = {
    options: others,
    rule: 'refused-one-of-two',
    evidence: 'literal',
    doubts: ['it was only left over'],
  } as const
  const other = list.labels.length === 2 ? choose(list, { ...choice, ...rest }) : undefined
  if (other?.reading.kind === 'confirm') return { reading: other.reading, cause: 'left-over' }
  return { reading: { kind: 'reject', optionIds: idsOf(list, [...refused]), rule: 'refused-option', ...rest } }
}

/** "not panel d", "I don't want the second". A complaint is a remark. */
export const namedRefusal: Rule = (reply) => {
  const refusals = reply.judgements.filter(({ use }) => use === 'refused').map(({ mention }) => mention)
  const isSlight = refusals.every(({ reference }) => reference.strength === 'slight')
  if (!refusals.length || reply.unexplained > (isSlight ? 0 : 1)) return
  const refused = new Set(refusals.flatMap(({ reference }) => reference.options))
  if (!refused.size) return
  if (refusals.some(({ clause }) => isComplaint(clause, reply.list)))
    return { reading: { kind: 'remark', rule: 'remark' }, isOpen: true }
  const rest = restOf(
    reply,
    reply.clauses.filter((it) => it.unexplained.length || (it.references.length && it.stance === 'statement')),
  )
  if (refused.size < reply.list.labels.length) return { ...refuse(reply, refused, rest), isOpen: reply.unexplained > 0 }
  const isEach = refusals.every(({ reference }) => reference.several || reference.options.length === 1)
  if (isEach) return { reading: { kind: 'reject-list', rule: 'all-refused', ...rest } }
  return { reading: { kind: 'reject', rule: 'not-that', ...rest }, cause: 'not-that' }
}

/** "the other one". The session knows which that is. */
export const otherOne: Rule = ({ has, unexplained, references, clauses }) => {
  if (!has.other || unexplained || references.length || clauses.some(({ stance }) => stance === 'question')) return
  // "one or the other" and "not the other one" ask for neither.
  const isTorn =
    has.or || clauses.filter((it) => it.has.hedge).length > 1 || clauses.some((it) => it.has.other && it.has.negation)
  if (isTorn) return { reading: { kind: 'reject', rule: 'not-other' }, cause: 'torn' }
  return { reading: { kind: 'reject', rule: 'other-one' }, cause: 'other-one' }
}

/** "no", "not that", "wrong person". But "I can't log in" is about something else. */
export const bareRefusal: Rule = (reply) => {
  const { has, clauses, unexplained, references, words } = reply
  const refusing = clauses.find(({ stance }) => stance === 'refusal')
  if ((!refusing && !has.no) || clauses.some(({ stance }) => stance === 'question')) return
  const isTerse =
    refusing &&
    (refusing.words[0]!.is.negation || refusing.has.pronoun) &&
    !refusing.has.speaker &&
    !refusing.has.askedNoun
  if (unexplained > (isTerse ? Math.min(1, refusing.unexplained.length) : 0)) return
  const isBareNo = !references.length && words.every(({ is }) => is.no || !(is.negation || is.pronoun))
  const cause = isBareNo ? 'bare-no' : 'not-that'
  // "no, show me it first" asks for something in words that are all known.
  const orders = clauses.filter((it) => it.stance === 'statement' && (it.has.open || it.has.action || it.has.command))
  return { reading: { kind: 'reject', rule: cause, ...restOf(reply, orders) }, cause }
}
