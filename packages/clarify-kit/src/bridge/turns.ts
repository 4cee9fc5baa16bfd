import type { Answers, Outcome, Settlement } from '../session/types'
import { picksIn } from './calls'
import { followUpFor, followUpForAll, isInResult, leftOver, pickedIn, resultFor, resultForAll } from './endings'
import type { Action } from './reducer'
import type { Line } from './saved'
import { entryOf, isCorrectable, isSeries, isWaiting, type BridgeState, type Outgoing } from './state'

// What each of the session's callbacks means for the bridge.

export type NewLine = (from: Line['from'], text: string, questionId?: string) => Line

const queue = (outgoing: Outgoing): Action[] => (outgoing.text.trim() ? [{ type: 'queued', outgoing }] : [])

/** A click shows on its pill, so only one that leaves or rejects the list is a line. Nor is a turned page one. */
export function linesOf(outcome: Outcome, liveId: string | undefined, line: NewLine): Line[] {
  const { kind, source, text, message, question } = outcome
  const isSaid = source === 'typed' ? !!text.trim() : kind === 'exit' || kind === 'reject-list'
  const isPageTurn = source === 'click' && kind === 'ask' && question?.id === liveId
  return [...(isSaid ? [line('person', text)] : []), ...(message && !isPageTurn ? [line('kit', message, liveId)] : [])]
}

export function actionsForTurn(state: BridgeState, outcome: Outcome, isBusy: boolean, line: NewLine): Action[] {
  const entry = entryOf(state, outcome.question)
  const options = pickedIn(outcome)
  const rest = leftOver(outcome) ?? ''
  if (!entry) return queue({ text: outcome.forward ?? '', isEarly: isBusy && outcome.kind === 'pass' })
  if (outcome.kind === 'exit' && !isWaiting(entry)) return queue({ text: outcome.text })
  // The picks of a series wait for its last answer.
  if (isSeries(entry)) return queue({ text: rest })

  const besideResult = queue({ text: isInResult(outcome) ? '' : rest })
  if (isWaiting(entry)) return besideResult
  if (!options) return queue({ text: rest })
  if (isCorrectable(entry)) {
    return [{ type: 'decided', id: entry.id, result: resultFor({ how: 'picked', options, outcome }) }, ...besideResult]
  }
  const text = followUpFor(outcome, options)
  const picks = { [outcome.question!.id]: options.map(({ id }) => id) }
  const echo =
    outcome.source === 'click' ? line('person', options.map(({ label }) => label).join(', ') || text) : undefined
  // A click can release a sentence that a "Did you mean…?" held back.
  return [...queue({ text, picks, echo, rest: echo ? undefined : rest }), ...queue({ text: echo ? rest : '' })]
}

export function actionsForEnding(state: BridgeState, settlement: Settlement): Action[] {
  const entry = entryOf(state, settlement.question)
  const isAnswer = settlement.how === 'picked' || settlement.how === 'other'
  if (entry?.stage !== 'asked' || !isWaiting(entry) || (isAnswer && isSeries(entry))) return []
  // Whoever leaves one question does not want the next.
  const skipped = isAnswer ? [] : state.entries.filter((other) => other !== entry && isWaiting(other))
  return [
    { type: 'decided', id: entry.id, result: resultFor(settlement) },
    ...skipped.map(({ id }): Action => ({ type: 'decided', id, result: { status: 'skipped' } })),
  ]
}

export function actionsForAnswers(state: BridgeState, answers: Answers, byClick: boolean, line: NewLine): Action[] {
  const entry = entryOf(state, { id: Object.keys(answers)[0]! })
  if (!entry) return []
  const result = resultForAll(entry.questions, answers)
  if (isWaiting(entry)) return [{ type: 'decided', id: entry.id, result }]
  const text = followUpForAll(result)
  return queue({ text, picks: picksIn(result, entry.questions), echo: byClick ? line('person', text) : undefined })
}
