import { isCommon } from '../match/mention'
import { isStandIn, isStray } from '../parse/span'
import type { Clause } from '../parse/types'
import type { Rule } from './types'

function isAboutOptions({ words, has, strays, matches }: Clause) {
  if (has.member || has.opened || (has.error && !strays)) return true
  if (matches.some((match) => !match.doubtful)) return true

  const names = words.some((word) => word.hits.length && !isCommon(word))
  const refers = has.list || has.item || has.compare || (has.count && has.exists) || words.some(isStandIn)
  // The "it" of "what time is it" and the "this" of "this week" point at no option.
  const points =
    !has.everyday && words.some(({ is }, index) => is.pronoun && !(is.article && words[index + 1]?.content))
  const unknown = words.filter((word) => isStray(word) || (word.content && word.is.everyday)).length
  return unknown <= (refers ? 2 : has.possessive ? 0 : points ? 2 : +names)
}

/** A question about the options or the chat. The list stays open. */
export const question: Rule = ({ clauses, has, strays }) => {
  const asksAgain = !strays && (has.recall || has.back || has.list)
  const asking = clauses.filter((clause) => clause.stance === 'question' || (clause.asks && clause.has.polite))
  const isMostlyElse = asking.reduce((left, clause) => left - clause.strays, strays) > 2
  if (asksAgain || asking.some((it) => isAboutOptions(it) && (!isMostlyElse || it.matches.length)))
    return { kind: 'question', rule: 'question' }
}
