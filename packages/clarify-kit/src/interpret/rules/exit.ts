import { choosesSurely } from '../choices'
import type { Clause } from '../parse/types'
import { asksForSomething, restOf } from '../rest'
import type { Rule } from './types'

const leaves = ({ has, strays, matches, stance }: Clause) =>
  (has.exit || has.stop) && !strays && !has.negation && stance !== 'question' && matches.every((match) => match.several)

/** "never mind", "cancel this". A lone "cancel" may mean less, so it asks first. */
export const exit: Rule = (reply) => {
  const { clauses, has } = reply
  const index = clauses.findLastIndex(leaves)
  // A control word in front of a pick does not hide it.
  if (index < 0 || clauses.slice(index + 1).some(choosesSurely)) return
  const rest = restOf(reply, (clause) => !leaves(clause) && asksForSomething(clause))
  const isClear = has.exit || has.pronoun || has.all || has.list || rest.rest
  return isClear ? { kind: 'exit', rule: 'exit', ...rest } : { kind: 'confirm-exit', rule: 'stop-word' }
}
