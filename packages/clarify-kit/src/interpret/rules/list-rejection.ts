import { choosesSurely, isExplicit } from '../choices'
import type { Clause } from '../parse/types'
import { restOf } from '../rest'
import type { Rule } from './types'

function rejectsList({ words, has, strays, matches, stance }: Clause) {
  const refusesAll = stance === 'refusal' && (has.all || has.any || has.list)
  const wantsOthers = (has.other && !has.one && !(has.article && !has.list)) || has.more
  const isBare = !strays && matches.every((match) => match.several)
  if (isBare) return has.none || refusesAll || (wantsOthers && !has.inquiry && !has.compare)
  // "none of these it's the budget" has lost its comma, and "a different meeting" says what to look for.
  const wantsAnother = has.other && strays < 2 && !(has.one || has.inquiry || has.command || has.wh)
  return (words[0]!.is.none || wantsAnother) && !matches.length
}

/** "none of these", "anything else?". What else the reply says is the detail to search by. */
export const listRejection: Rule = (reply) => {
  const rejection = reply.clauses.find(rejectsList)
  if (!rejection || (reply.clauses.some(choosesSurely) && reply.matches.some(isExplicit))) return
  const rest = restOf(
    reply,
    // The one unknown word of "none of these fit" is no detail.
    (clause) =>
      clause.strays > +!!clause.words[0]!.is.none ||
      (!rejectsList(clause) && clause.matches.length && clause.stance !== 'refusal'),
  )
  return { kind: 'reject-list', rule: rejection.has.more ? 'more' : 'list-rejection', ...rest }
}
