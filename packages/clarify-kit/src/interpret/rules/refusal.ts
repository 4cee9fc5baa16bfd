import { refusalsIn } from '../choices'
import { choose, idsOf } from '../choose'
import { allOptions } from '../match/fits'
import { asksForSomething, restOf } from '../rest'
import { describedIn, pointsAtList } from './description'
import type { Rule } from './types'

/** "no", "not that", "not panel d". Of two options, refusing one suggests the other, and never selects it. */
export const refusal: Rule = (reply) => {
  const { clauses, list, has, strays, matches, words } = reply
  const refusing = clauses.filter((clause) => clause.stance === 'refusal')
  if (!(refusing.length || has.no || has.other)) return
  if (clauses.some((clause) => clause.stance !== 'refusal' && asksForSomething(clause))) return
  // "one or the other" and "maybe this, maybe the other" ask for neither.
  const isTorn = has.or || clauses.filter((clause) => clause.has.hedge).length > 1
  if (has.other && !strays && !matches.length)
    return { kind: 'reject', rule: isTorn || refusing.some((clause) => clause.has.other) ? 'not-other' : 'other-one' }
  if (!refusing.length && !has.no) return

  const refused = new Set(refusalsIn(reply).flatMap((match) => match.options))
  const isTerse = refusing[0]?.words[0]!.is.negation
  const described = !refused.size && (pointsAtList(reply) || isTerse) && describedIn(refusing)
  if (described) refused.add(described.option)
  if (!refused.size) {
    // "wrong person" refuses. "I can't log in" is about something else.
    if (strays > +!!(isTerse || has.pronoun) || (strays && !refusing[0]?.strays)) return
    return {
      kind: 'reject',
      rule: words.every(({ is }) => is.no || !(is.negation || is.pronoun)) && !matches.length ? 'bare-no' : 'not-that',
    }
  }
  // "Panel D doesn't load" is more than a refusal, and the host should hear it.
  const rest = restOf(reply, (clause) => !described && clause.strays > +!!isTerse)
  const others = allOptions(list).filter((option) => !refused.has(option))
  const isEach = refusing.every((clause) => clause.matches.every((match) => match.several || match.options.length < 2))
  if (!others.length)
    return isEach
      ? { kind: 'reject-list', rule: 'all-refused', ...rest }
      : { kind: 'reject', rule: 'not-that', ...rest }
  const other =
    list.labels.length === 2 &&
    choose(list, { options: others, rule: 'refused-one-of-two', evidence: 'literal', doubtful: true })
  if (other && other.kind === 'confirm') return { ...other, ...rest }
  return { kind: 'reject', optionIds: idsOf(list, [...refused]), rule: 'refused-option', ...rest }
}
