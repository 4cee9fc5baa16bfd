import type { Understanding } from '../../reader'
import type { Turn } from './types'

/**
 * A "Did you mean…?" holds back the sentence that it guesses from: a yes forwards what that said beyond the pick, and
 * anything else all of it. A request of its own after that sentence does not wait, unless it may qualify an act.
 */
export function withGuess(turn: Turn, text: string, { request, saysMore, cause }: Understanding): Turn {
  if (turn.verdict.kind !== 'confirm') return turn
  const { rest, ...verdict } = turn.verdict
  // A bare name that only a policy or a destructive option holds up, or a bare refusal, asks for nothing else.
  const isSpent = !saysMore && !rest && !turn.provenance && (!verdict.doubts || cause === 'left-over')
  if (isSpent) return turn
  if (!request || verdict.unweighed) return { ...turn, verdict, guess: { text, rest: rest ?? null } }
  const ownRest = rest?.endsWith(request.text) ? rest.slice(0, -request.text.length) : undefined
  const before = ownRest?.replace(/[\s,;]*\p{L}*[\s,;]*$/u, '')
  return { ...turn, verdict: { ...verdict, rest: request.text }, guess: { text: request.before, rest: before || null } }
}
