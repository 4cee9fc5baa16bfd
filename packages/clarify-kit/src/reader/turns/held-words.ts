import { joinTexts, pickedBy } from '../../session/outcome'
import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { readAgainst } from './lists'

/** The words of a reply that decides nothing, as far as they are neither forwarded nor only a yes, a no or a pause. */
function unusedIn({ verdict, cause, guess, unread }: Turn, { question }: State, text: string, settings: Settings) {
  if (guess) return guess
  const isMiss = verdict.kind === 'unclear' || verdict.kind === 'ambiguous'
  if (!isMiss || !unread || cause === 'noise') return
  return verdict.kind === 'unclear' || readAgainst(question!, text, settings).saysMore
    ? { text: unread, rest: unread }
    : undefined
}

/** What the person says while an approval is open waits for the decision: a denial's note, or forwarded after an allow. */
export function holdingWords(turn: Turn, state: State, text: string, settings: Settings): Turn {
  const held = state.memory.guess
  if (turn.coversGuess || turn.sends || (turn.corrects ? turn.guess : pickedBy(turn).length)) return turn
  // The repeated words are all that is held, and this turn forwards them.
  if (turn.insists) return { ...turn, coversGuess: true }
  const added = unusedIn(turn, state, text, settings)
  if (!held) return { ...turn, guess: added }
  const isNew = added && !`\n${held.text}\n`.includes(`\n${added.text}\n`)
  const guess = isNew ? { text: joinTexts(held.text, added.text)!, rest: joinTexts(held.rest, added.rest) } : held
  return { ...turn, guess, coversGuess: true, unread: turn.unread && guess.text }
}
