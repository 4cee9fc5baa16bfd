import { choose } from '../choose'
import type { Rule } from '../finding'
import { isForAction } from '../list/asked'

/** "yes", "that one", "either": a pick from a list of one, and no help with a longer one. */
export const assent: Rule = ({ has, unexplained, references, clauses, list }) => {
  const assents = has.yes || has.praise || has.any || (has.pronoun && (has.one || has.choose || has.askedVerb))
  const isOtherAction = has.open && isForAction(list)
  if (!assents || isOtherAction || unexplained || references.length) return
  if (clauses.some(({ stance }) => stance !== 'statement')) return
  const { reading, evidence } = choose(list, {
    options: list.within,
    rule: 'assent',
    evidence: has.yes ? 'bare-position' : 'position',
    tentative: clauses.some(({ asks }) => asks),
  })
  return { reading, evidence, cause: 'assent' }
}
