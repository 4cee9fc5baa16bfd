import { optionOf, type Settings, type State } from '../../session/state'
import type { ClarificationEvent, Outcome } from '../../session/types'

type Shared = 'type' | 'attemptCount' | 'hesitationCount' | 'rule'
type Without<Event> = Event extends unknown ? Omit<Event, Shared> : never

/** What an event is about: a turn, decided or not. */
type Subject = Pick<Outcome, 'kind' | 'rule' | 'text' | 'question'> & { optionId?: string }

export function emit(event: Without<ClarificationEvent>, subject: Subject, state: State, settings: Settings) {
  const { kind, rule, text, question, optionId } = subject
  const { type = 'general' } = question ?? {}
  const send = async () =>
    settings.onEvent?.({
      ...event,
      type: typeof type === 'string' ? type : (type.name ?? 'custom'),
      attemptCount: state.attemptCount,
      hesitationCount: state.hesitationCount,
      rule,
      ...(settings.eventText && { text, lastUserIntentGuess: optionOf(question, optionId)?.label ?? kind }),
    })
  // Telemetry must never break a conversation.
  send().catch(() => {})
}

/** The events of one turn. Those of a turn that ends its list carry the counters as they stood. */
export function report(outcome: Outcome, before: State, after: State, settings: Settings) {
  const { kind, source } = outcome
  const isMiss = after.attemptCount > before.attemptCount
  const names = [
    kind.startsWith('select') && source === 'typed' && 'mapped',
    kind === 'ambiguous' && kind,
    kind === 'new-topic' && 'reroute',
    kind === 'exit' && kind,
    isMiss && 'attempts',
  ] as const
  for (const name of names) {
    if (name) emit({ name: `clarification_offmenu_${name}` }, outcome, isMiss ? after : before, settings)
  }
}
