import { normalize } from '../text/fold'
import type { Clause } from '../clauses/types'
import type { Rule } from '../finding'
import { restOf } from '../rest'
import { isRequest } from './new-topic'

function isThinkingAloud({ has, unexplained, stance, words }: Clause) {
  const asksForSomething =
    (has.choose && has.person) ||
    words[0]!.is.choose ||
    has.commits ||
    has.destroys ||
    (stance === 'question' && !has.undecided && !has.which)
  return unexplained.length < (asksForSomething ? 1 : has.speaker || has.undecided || has.wish ? 4 : 2)
}

/** "I don't know how to export it" and "I can't remember my password" are requests, though they sound like pauses. */
function asksForSomething(clause: Clause) {
  const { has, words, stance, asks } = clause
  if (!has.undecided) return stance === 'question' ? asks : isRequest(clause) && !has.wish
  const asksHow = has.action && has.wh
  const isOfOwnAffairs = words.some(({ is }) => is.possessive)
  return has.speaker && (asksHow || isOfOwnAffairs)
}

/** A pause: "hmm", "not sure which one", "…". What else it says at any length is still handed on. */
export const hesitation: Rule = (reply) => {
  const { text, words, has, unexplained, references, clauses } = reply
  const isOnlyDots = !words.length && /^(\?+|\.{3,})$/.test(normalize(text).replace(/\s/g, ''))
  const isHedge = has.hedge && !has.yes && !has.praise
  const saysMore = has.no || has.other || clauses.some(({ stance }) => stance === 'question')
  const isMurmur = (has.pause || has.later || isHedge) && !unexplained && !references.length && !saysMore
  const isUndecided =
    has.undecided && references.every(({ strength }) => strength === 'slight') && !clauses.some(asksForSomething)
  if (!isOnlyDots && !isMurmur && !isUndecided) return
  const rest = restOf(
    reply,
    clauses.filter((clause) => !isThinkingAloud(clause)),
  )
  return { reading: { kind: 'hesitate', rule: 'hesitation', ...rest } }
}
