import { choose } from '../choose'
import { allOptions } from '../match/fits'
import type { Rule } from './types'

/** "yes", "that one", "either": a pick from a list of one, and no help with a longer one. */
export const assent: Rule = ({ has, strays, clauses, list }) => {
  const assents = has.yes || has.praise || has.any || (has.pronoun && (has.one || has.choose))
  if (assents && !strays && clauses.every((clause) => clause.stance === 'choice' && !clause.matches.length)) {
    return choose(list, {
      options: allOptions(list),
      rule: 'assent',
      evidence: has.yes ? 'bare-position' : 'position',
      tentative: clauses.some(({ asks }) => asks),
    })
  }
}
