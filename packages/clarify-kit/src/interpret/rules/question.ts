import type { Clause } from '../parse/types'
import type { Rule } from './types'

function isAboutOptions({ words, has, strays, matches }: Clause) {
  if (has.member || has.opened || (has.error && !strays)) return true
  if (matches.some((match) => !match.doubtful)) return true
  const known = words.filter((word) => word.content).length - strays
  const refers =
    has.list || has.item || has.compare || has.any || has.all || words.some(({ is, number }) => is.one && !number)
  return strays <= (refers ? 2 : has.pronoun || known ? 1 : 0)
}

/** A question about the options or the chat. The list stays open. */
export const question: Rule = ({ clauses, has, strays }) => {
  const asksAgain = !strays && (has.recall || has.back || has.list)
  const asking = clauses.filter((clause) => clause.stance === 'question')
  const isMostlyElse = asking.reduce((left, clause) => left - clause.strays, strays) > 2
  if (asksAgain || asking.some((it) => isAboutOptions(it) && (!isMostlyElse || it.matches.length)))
    return { kind: 'question', rule: 'question' }
}
