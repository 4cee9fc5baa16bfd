import type { Clause } from '../clauses/types'
import type { Judged } from '../finding'
import type { Judgement } from '../proof/judge'
import { isExit } from './exit'

const LONGEST_BARE_REFUSAL = 4

/** "no", "just kidding", "not that": a clause that says nothing else takes back what came before it. */
function isBareRefusal({ references, unexplained, has, stance, words }: Clause) {
  if (references.length || unexplained.length || words.length > LONGEST_BARE_REFUSAL) return false
  return has.no || (stance === 'refusal' && !has.speaker)
}

/** A "no" or a "stop" after the option that declines takes nothing back. */
const isNo = ({ mention: { reference, reply } }: Judgement) => reply.list.stakes.declining.has(reference.options[0]!)

const mayChoose = ({ use }: Judgement) => use === 'chosen' || use === 'doubted'
export const isFirm = ({ frame, mention }: Judgement) => !!frame && mention.reference.strength !== 'slight'

/** The mentions that may choose, less those that a later clause takes back: "D. No, wait, E". */
export function standingIn({ clauses, judgements }: Judged): readonly Judgement[] {
  let standing: Judgement[] = []
  let isCorrecting = false
  let judged = 0
  for (const clause of clauses) {
    const own = judgements.slice(judged, judged + clause.references.length).filter(mayChoose)
    judged += clause.references.length
    const last = standing.at(-1)
    if (last && !isNo(last) && (isExit(clause, clauses) || isBareRefusal(clause))) standing = []
    isCorrecting ||= !!clause.has.correction
    if (isCorrecting && own.some(isFirm)) standing = []
    standing.push(...own)
    isCorrecting &&= own.length === 0
  }
  return standing
}
