import { SELECT_THRESHOLD } from '../contenders/turn'

/** What a model changed, in replies, against the rules alone. */
export interface Effect {
  calls: number
  /** Calls that failed, or whose answer could not be used. */
  lostCalls: number
  /** While it may select. */
  rightPicks: number
  wrongPicks: number
  /** While it only suggests: replies brought within a yes, and "Did you mean…?" about something not meant. */
  rightSuggestions: number
  wrongSuggestions: number
}

export const ROLES = {
  select: `let it select (\`selectThreshold: ${SELECT_THRESHOLD}\`)`,
  suggest: 'let it only suggest (the default)',
  off: 'leave it off',
}

/** A wrong pick acts for the person, so it takes many right ones to pay for it. */
const RIGHT_PICKS_FOR_A_WRONG_ONE = 50
/** Fewer picks than this say too little about how often a model errs. */
const FEWEST_PICKS = 20
/** A wrong suggestion costs a "no". A missed one costs the person the whole list. */
const WRONG_SUGGESTIONS_FOR_A_RIGHT_ONE = 2
const MOST_LOST_SHARE = 1 / 3

export function advise(effect: Effect): { role: keyof typeof ROLES; reason: string } {
  const { calls, lostCalls, rightPicks, wrongPicks, rightSuggestions, wrongSuggestions } = effect
  if (!calls) return { role: 'off', reason: 'No case needed it.' }
  if (lostCalls > calls * MOST_LOST_SHARE) {
    return { role: 'off', reason: `${lostCalls} of ${calls} calls gave no answer that could be used.` }
  }

  const picks = `Allowed to select, it adds ${rightPicks} right picks and ${wrongPicks} wrong ones.`
  const isAccurate = rightPicks > 0 && rightPicks >= wrongPicks * RIGHT_PICKS_FOR_A_WRONG_ONE
  if (isAccurate && rightPicks >= FEWEST_PICKS) return { role: 'select', reason: picks }

  const suggestions = `Only suggesting, it adds ${rightSuggestions} right suggestions and ${wrongSuggestions} wrong ones.`
  const tooFew = isAccurate ? ` That is too few to trust it: run enough cases for ${FEWEST_PICKS} picks.` : ''
  const helps = rightSuggestions > 0 && wrongSuggestions <= rightSuggestions * WRONG_SUGGESTIONS_FOR_A_RIGHT_ONE
  return { role: helps ? 'suggest' : 'off', reason: `${picks}${tooFew} ${suggestions}` }
}
