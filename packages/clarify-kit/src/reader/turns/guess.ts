import type { Understanding } from '../understand'
import type { Settings } from '../../session/state'
import type { Turn } from '../../session/turn'

/**
 * A "Did you mean…?" holds back the sentence that it guesses from: a yes forwards what that said beyond the pick, and
 * anything else all of it. A request of its own after that sentence does not wait, unless it may qualify an act.
 */
export function withGuess(turn: Turn, text: string, reply: Understanding, settings: Settings): Turn {
  if (turn.verdict.kind !== 'confirm') return turn
  const { request, saysMore, cause } = reply
  const { rest, ...verdict } = turn.verdict
  // A bare name that only a policy or a destructive option holds up, or a bare refusal, asks for nothing else.
  const isSpent = !saysMore && !rest && !turn.provenance && (!verdict.doubts || cause === 'left-over')
  if (isSpent) return turn
  if (!request || verdict.unweighed || settings.holdsRequests)
    return { ...turn, verdict, guess: { text, rest: rest ?? null } }
  const before = rest && request.before.slice(Math.max(0, text.lastIndexOf(rest) - text.indexOf(request.before)))
  return { ...turn, verdict: { ...verdict, rest: request.text }, guess: { text: request.before, rest: before || null } }
}
