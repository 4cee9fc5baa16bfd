import { readChoice, readMessage } from '../protocol/answers'
import type { Settings, State } from './state'
import { emit } from './telemetry'
import type { Turn } from './turns/types'

/** Puts a turn to the model. Any failure leaves the turn as the rules made it; an abort ends the wait at once. */
export async function consult(turn: Turn, text: string, state: State, settings: Settings, signal: AbortSignal) {
  const { request, decide } = turn.consult!
  const { resolver, time, now = Date.now } = settings
  const subject = { ...turn.verdict, text, question: turn.opens ?? state.question }
  emit({ name: 'clarification_llm_called' }, subject, state, settings)

  const answer = await new Promise((resolve, reject) => {
    signal.addEventListener('abort', reject)
    Promise.resolve(resolver!(request, { signal })).then(resolve, reject)
  }).catch(() => {})
  if (signal.aborted) return turn

  const choice = request.task === 'choose' ? readChoice(answer, request.options) : undefined
  const message = request.task === 'answer' ? readMessage(answer) : undefined
  const { decision = message ? 'answer_from_context' : 'none', choiceId = null, choiceIndex = -1 } = choice ?? {}
  const latencyMs = now() - time
  emit({ name: 'clarification_llm_decision', decision, choiceId, choiceIndex, latencyMs }, subject, state, settings)
  return decide(choice, message) ?? turn
}
