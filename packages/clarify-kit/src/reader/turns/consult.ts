import { readChoice, readMessage } from '../../model/protocol/answers'
import { withDeadline } from '../../model/protocol/deadline'
import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { emit } from './telemetry'

const DEFAULT_TIMEOUT_MS = 10_000

/** Whether a model can be asked, and has anything to choose from. */
export function canConsult({ consult }: Turn, { resolver }: Settings): boolean {
  if (!consult || !resolver || resolver.available?.() === false) return false
  return consult.request.task !== 'choose' || consult.request.options.length > 0
}

/** Puts a turn to the model. Any failure leaves the turn as the rules made it; an abort ends the wait at once. */
export async function consult(turn: Turn, text: string, state: State, settings: Settings, signal: AbortSignal) {
  const { request, decide } = turn.consult!
  const { time, now = Date.now } = settings
  const resolver = settings.resolver!
  const subject = { ...turn.verdict, text, question: turn.opens ?? state.question }
  emit({ name: 'clarification_llm_called' }, subject, state, settings)

  // A resolver's own deadline gets the first word, since it may count the failure.
  const timeoutMs = settings.resolverTimeoutMs ?? (resolver.timeoutMs ? resolver.timeoutMs + 100 : DEFAULT_TIMEOUT_MS)
  const answer = await withDeadline((signal) => resolver(request, { signal }), timeoutMs, signal).catch(() => {})
  if (signal.aborted) return turn

  const choice = request.task === 'choose' ? readChoice(answer, request.options) : undefined
  const message = request.task === 'answer' ? readMessage(answer) : undefined
  const { decision = message ? 'answer_from_context' : 'none', choiceId = null, choiceIndex = -1 } = choice ?? {}
  const latencyMs = now() - time
  emit({ name: 'clarification_llm_decision', decision, choiceId, choiceIndex, latencyMs }, subject, state, settings)
  return decide(choice, message) ?? turn
}
