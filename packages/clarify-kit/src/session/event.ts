import { decisionOf } from './approvals'
import { freedBy } from './outcome'
import { formsIn, holdsSeries } from './queue'
import { deliveredBy } from './series'
import { optionOf, settlementOf, type Settings, type State } from './state'
import type { Turn } from './turn'
import type { Answers, AskedQuestion, Outcome, Settlement, TranscriptLine, TurnEvent } from './types'

/** The turn behind a change of state, or else how the host itself ended the list. */
export type Cause = { turn: Turn; outcome: Outcome } | 'replaced' | 'dismissed' | 'expired'

const ENDINGS: Partial<Record<Outcome['kind'], Settlement['how']>> = {
  select: 'picked',
  'select-many': 'picked',
  other: 'other',
  exit: 'exited',
}

const optionsOf = (question: AskedQuestion, ids: readonly string[] = []) =>
  ids.flatMap((id) => optionOf(question, id) ?? [])

function settlementsOf(before: State, after: State, cause: Cause, answers: Answers | undefined): Settlement[] {
  const outcome = typeof cause === 'string' ? undefined : cause.outcome
  const ending = (question: AskedQuestion): Settlement => {
    if (!outcome || (outcome.question !== question && outcome.question !== before.question)) {
      return { question, how: typeof cause === 'string' ? cause : 'replaced', options: [] }
    }
    const how = ENDINGS[outcome.kind] ?? 'left'
    const chosen = how === 'picked' ? after.selectedIds : how === 'other' ? before.selectedIds : []
    return { question, how, options: optionsOf(question, chosen), outcome }
  }

  // A scope cue can end two lists in one turn: the one that was open, and its own.
  const forms = formsIn(before)
  const waiting = before.memory.queue.map(({ question }) => question)
  const lists = [...new Set([before.question, outcome?.question, ...waiting])].filter((it) => !!it)
  const isOfForm = (it: AskedQuestion) =>
    it.review || forms.some(({ questions }) => questions.some(({ id }) => id === it.id))
  const ended = lists.filter((it) => !isOfForm(it) && !settlementOf(before, it) && settlementOf(after, it))
  // Any answer can change until it is delivered, so the questions of a form all end together.
  const ofForms = forms
    .flatMap((series) => (holdsSeries(after, series) ? [] : series.questions))
    .map((question): Settlement => {
      if (!answers) return ending(question)
      const { optionIds, other, skipped } = answers[question.id] ?? {}
      const how = skipped || !optionIds ? 'skipped' : other && !optionIds.length ? 'other' : 'picked'
      return { question, how, options: optionsOf(question, optionIds), outcome }
    })
  return [...ofForms, ...ended.map(ending)]
}

/** Everything that follows from a change of state. */
export function eventOf(before: State, after: State, cause: Cause, lines: TranscriptLine[]): TurnEvent {
  const { turn, outcome } = typeof cause === 'string' ? {} : cause
  const answers = (turn && before.memory.series && deliveredBy(turn, before.memory.series)) ?? undefined
  const freed = freedBy(before, after, turn)
  const question = outcome?.question ?? before.question
  const picksOf = (state: State) => (question ? optionsOf(question, settlementOf(state, question)?.selectedIds) : [])
  const isPick = outcome?.kind.startsWith('select') && !turn!.answers
  const [earlier] = picksOf(before)
  const rejectedIds = [...before.rejectedIds, ...after.rejectedIds]
  return {
    outcome,
    settlements: settlementsOf(before, after, cause, answers),
    picked: isPick ? picksOf(after) : undefined,
    replaces: isPick ? earlier : undefined,
    withdrawn: earlier && !isPick && rejectedIds.includes(earlier.id) ? question! : undefined,
    answers,
    freed,
    forward: outcome ? outcome.forward : freed,
    lines,
  }
}

function act(outcome: Outcome, { picked, replaces }: TurnEvent, settings: Settings) {
  const { kind, question, text, source } = outcome
  if (!question || question.approval) return
  const details = { question, text, source, soft: kind === 'select' && outcome.soft }
  // The host has already acted on a pick that was taken back and made again.
  if (kind === 'select' && picked && picked[0] !== replaces) settings.onSelect?.(picked[0]!, { ...details, replaces })
  if (kind === 'select-many' && picked) settings.onSelectMany?.(picked, details)
  if (kind === 'more') settings.onMore?.(question)
}

/** The host's callbacks for an event, in the order in which they run. */
export function callbacksFor(event: TurnEvent, settings: Settings): (() => unknown)[] {
  const { outcome, settlements, answers } = event
  return [
    () => outcome && settings.onOutcome?.(outcome),
    ...settlements.map((settlement) => () => settings.onSettle?.(settlement)),
    () => outcome && act(outcome, event, settings),
    // The decision on a provisional one is not yet made, and a bridge tells it once it is.
    ...settlements
      .filter(({ question }) => question.approval && !question.provisional)
      .map((settlement) => () => settings.onApproval?.(decisionOf(settlement), settlement.question)),
    () => answers && settings.onAnswers?.(answers),
  ]
}
