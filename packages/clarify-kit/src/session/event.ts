import { completed } from './series'
import { optionOf, settlementOf, type Settings, type State } from './state'
import type { Turn } from './turn'
import type { Answers, AskedQuestion, Outcome, Settlement } from './types'

/** A change of state, and the turn behind it or else how the host itself ended the list. */
export interface Change {
  before: State
  after: State
  cause: { turn: Turn; outcome: Outcome } | 'replaced' | 'dismissed'
}

const ENDINGS: Partial<Record<Outcome['kind'], Settlement['how']>> = {
  select: 'picked',
  'select-many': 'picked',
  other: 'other',
  exit: 'exited',
}

const optionsOf = (question: AskedQuestion, ids: readonly string[]) => ids.map((id) => optionOf(question, id)!)

/** The answers of a series that this change has ended: null if it ended early, and none if it goes on. */
export function seriesEndOf({ before, after, cause }: Change): Answers | null | undefined {
  const { series } = before.memory
  if (!series || after.memory.series?.questions === series.questions) return
  const given = typeof cause === 'string' ? undefined : cause.turn.answers
  return (given && completed({ ...series, answers: { ...series.answers, ...given } })) ?? null
}

function settlementsOf(change: Change): Settlement[] {
  const { before, after, cause } = change
  const outcome = typeof cause === 'string' ? undefined : cause.outcome
  const ending = (question: AskedQuestion): Settlement => {
    if (!outcome || (outcome.question !== question && outcome.question !== before.question)) {
      return { question, how: typeof cause === 'string' ? cause : 'replaced', options: [] }
    }
    const how = ENDINGS[outcome.kind] ?? 'left'
    return { question, how, options: how === 'picked' ? optionsOf(question, after.selectedIds) : [], outcome }
  }

  // A scope cue can end two lists in one turn: the one that was open, and its own.
  const { series } = before.memory
  const lists = [...new Set([before.question, outcome?.question])].filter((it) => !!it)
  const ended = lists.filter(
    (it) => !series?.questions.some(({ id }) => id === it.id) && !settlementOf(before, it) && settlementOf(after, it),
  )
  const answers = seriesEndOf(change)
  if (answers === undefined) return ended.map(ending)
  // Any answer can change until the last, so the questions of a series all end together.
  const ofSeries = series!.questions.map((question): Settlement => {
    const answer = answers?.[question.id]
    if (!answer) return ending(question)
    return {
      question,
      how: answer.other === undefined ? 'picked' : 'other',
      options: optionsOf(question, answer.optionIds),
      outcome,
    }
  })
  return [...ofSeries, ...ended.map(ending)]
}

function act({ before, after }: Change, outcome: Outcome, settings: Settings) {
  const { question, text, source } = outcome
  if (!question) return
  const details = { question, text, source, soft: outcome.kind === 'select' && outcome.soft }
  const options = optionsOf(question, outcome.kind.startsWith('select') ? after.selectedIds : [])
  const earlier = optionOf(question, settlementOf(before, question)?.selectedIds[0])
  const replaces = earlier === options[0] ? undefined : earlier
  if (outcome.kind === 'select') settings.onSelect?.(options[0]!, { ...details, replaces })
  if (outcome.kind === 'select-many') settings.onSelectMany?.(options, details)
  if (outcome.kind === 'more') settings.onMore?.(question)
}

/** The host's callbacks for a change, in the order in which they run. */
export function callbacksFor(change: Change, settings: Settings): (() => unknown)[] {
  const { turn, outcome } = typeof change.cause === 'string' ? {} : change.cause
  const answers = seriesEndOf(change)
  return [
    () => outcome && settings.onOutcome?.(outcome),
    ...settlementsOf(change).map((settlement) => () => settings.onSettle?.(settlement)),
    () => outcome && !turn?.answers && act(change, outcome, settings),
    () => answers && settings.onAnswers?.(answers),
  ]
}
