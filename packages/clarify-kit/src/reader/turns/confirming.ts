import { submit } from '../../session/click'
import { type Understanding } from '../understand'
import type { Settings, State } from '../../session/state'
import { joinTexts } from '../../session/outcome'
import { readBare } from './lists'
import type { Turn } from '../../session/turn'

function accepted({ question, suggestedIds, selectedIds, memory }: State, rest: { rest?: string }): Turn {
  const optionId = suggestedIds[0]!
  const { verdict, cause }: Turn = question!.multiple
    ? submit(question!, [...new Set([...selectedIds, optionId])], 'confirmed')
    : { verdict: { kind: 'select', optionId, soft: false, rule: 'confirmed' } }
  return { verdict: { ...verdict, ...rest }, cause, provenance: memory.modelSuggested ? 'llm_influenced' : undefined }
}

/** "yes, if there is a backup" is no yes. Its words are held with those behind the first guess. */
function askingAgain({ suggestedIds, memory: { guess } }: State, text: string, objection = {}): Turn {
  const verdict = { kind: 'confirm', optionId: suggestedIds[0]!, rule: 'qualified-yes', ...objection } as const
  return {
    verdict,
    coversGuess: true,
    guess: { text: joinTexts(guess?.text, text)!, rest: joinTexts(guess?.rest, text) },
  }
}

/** A yes or a no to "Did you mean X?" or "Do you want to cancel?". Any other reply is left to the list. */
export function whileConfirming(
  state: State,
  text: string,
  reply: Understanding,
  settings: Settings,
): Turn | undefined {
  const { confirming, suggestedIds } = state
  // Yes and no come before labels, so they are read as if there were none.
  const bare = readBare(text, settings)
  const isBare = !bare.saysMore && !bare.named.length
  const namesAnother = reply.named.some((ids) => !ids.includes(suggestedIds[0]!))
  if (!isBare && namesAnother) return
  const { reading, cause, agrees } = isBare ? bare : reply

  const staysOn = confirming === 'exit' && bare.declines
  if (staysOn || cause === 'bare-no' || cause === 'not-that') {
    // Where own answers are welcome, words that were not the option are one.
    const ownAnswer = state.question!.allowOther ? state.memory.guess?.text : undefined
    if (ownAnswer) return { verdict: { kind: 'other', rule: 'own-answer' }, ownAnswer }
    return { verdict: { kind: 'reject', rule: 'declined', optionIds: [...suggestedIds] }, cause: 'declined' }
  }
  if (confirming === 'exit') {
    // The "yes" of "yes, stop" is no request of its own.
    const isLeaving = agrees || reading.kind === 'confirm-exit' || (reading.kind === 'exit' && !reply.saysMore)
    return isLeaving ? { verdict: { kind: 'exit', rule: 'confirmed', ...agrees } } : undefined
  }
  const objection = reply.objectionTo([...state.selectedIds, ...suggestedIds])
  if (agrees && !objection) return accepted(state, agrees)
  if (agrees || reply.agreesOnCondition) return askingAgain(state, text, objection)
}
