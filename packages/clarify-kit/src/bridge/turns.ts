import type { Answers, Outcome, Settlement, TranscriptLine, TurnEvent } from '../session/types'
import { isAllowed, isApproval } from './approvals'
import { picksIn } from './calls'
import {
  followUpFor,
  followUpForAll,
  isInResult,
  leftOver,
  namesOf,
  passedOver,
  resultFor,
  resultForAll,
} from './endings'
import type { Action } from './reducer'
import type { Line } from './saved'
import { entryOf, isCorrectable, isWaiting, type BridgeState, type Entry, type Outgoing } from './state'

// What a turn of the session means for the bridge.

/** The line that stands for a click. */
type Echo = (text: string) => Line

const queue = (outgoing: Outgoing): Action[] => (outgoing.text.trim() ? [{ type: 'queued', outgoing }] : [])

/** A line of the session's transcript, as it is kept with the agent's messages. */
export const toLine = ({ at, from, text, question }: TranscriptLine): Line => {
  return { at, from, text, ...(question && { questionId: question.id }) }
}

/** A pick from a list whose call has its result goes as a message, after any earlier text that it frees. */
function forLatePick({ picked, freed, forward }: TurnEvent, outcome: Outcome, echo: Echo): Action[] {
  const picks = { [outcome.question!.id]: picked!.map(({ id }) => id) }
  const text = followUpFor(outcome, picked!)
  const line = outcome.source === 'click' ? echo(picked!.map(({ label }) => label).join(', ') || text) : undefined
  const rest = forward?.slice(freed?.length).trim()
  return [...queue({ text: freed ?? '' }), ...queue({ text, picks, echo: line, rest })]
}

/** The agent that was told of a pick must hear that it no longer stands. */
function forWithdrawal({ questions: [question], picks }: Entry): Action[] {
  const told = question!.options.filter(({ id }) => picks[question!.id]?.includes(id))
  return told.length ? queue({ text: `(No longer chosen: ${namesOf(told)})`, picks: { [question!.id]: [] } }) : []
}

function forText(state: BridgeState, event: TurnEvent, isBusy: boolean, echo: Echo): Action[] {
  const { outcome, picked, withdrawn, forward, freed } = event
  const entry = entryOf(state, outcome?.question)
  if (!outcome || !entry) return queue({ text: forward ?? '', isEarly: isBusy && outcome?.kind === 'pass' })
  const rest = leftOver(outcome)
  const typed = !freed && outcome.text.includes(rest) ? outcome.text : undefined
  const besideResult = queue({ text: isInResult(outcome) && entry.questions.length === 1 ? '' : rest, typed })
  if (isWaiting(entry)) return besideResult
  if (picked && isCorrectable(entry)) {
    const result = resultFor({ question: outcome.question!, how: 'picked', options: picked, outcome })
    return [{ type: 'decided', id: entry.id, result }, ...besideResult]
  }
  if (picked) return forLatePick(event, outcome, echo)
  const said = queue({ text: outcome.kind === 'exit' ? [freed, outcome.text].filter(Boolean).join('\n') : rest, typed })
  return withdrawn && said.length ? [...forWithdrawal(entry), ...said] : said
}

function forEnding(state: BridgeState, settlement: Settlement): Action[] {
  const entry = entryOf(state, settlement.question)
  const isAnswer = settlement.how === 'picked' || settlement.how === 'other'
  // The picks of a series wait for its last answer.
  if (entry?.stage !== 'asked' || !isWaiting(entry) || (isAnswer && entry.questions.length > 1)) return []
  // Whoever leaves one question does not want the next.
  const skipped = isAnswer ? [] : state.entries.filter((other) => other !== entry && isWaiting(other))
  return [
    { type: 'decided', id: entry.id, result: resultFor(settlement) },
    ...skipped.map((other): Action => ({ type: 'decided', id: other.id, result: passedOver(other) })),
  ]
}

function forAnswers(state: BridgeState, answers: Answers, echo?: Echo): Action[] {
  const entry = entryOf(state, { id: Object.keys(answers)[0]! })
  if (!entry) return []
  const result = resultForAll(entry.questions, answers)
  if (isWaiting(entry)) return [{ type: 'decided', id: entry.id, result }]
  const text = followUpForAll(result)
  return queue({ text, picks: picksIn(result, entry.questions), echo: echo?.(text) })
}

/** A reply that may be meant for the allows that have not left. */
function forTakingBack({ entries }: BridgeState, { rule, text, question }: Outcome): Action[] {
  if (rule === 'taken-back') return [{ type: 'reopened' }]
  if (rule !== 'all-taken-back') return []
  return entries
    .filter((entry) => isAllowed(entry) || (isApproval(entry) && isWaiting(entry)))
    .filter(({ questions }) => questions[0]!.id !== question?.id)
    .map(({ id }) => ({ type: 'decided', id, result: { status: 'denied', note: text } }))
}

export function actionsFor(state: BridgeState, event: TurnEvent, isBusy: boolean, echo: Echo): Action[] {
  const { outcome, lines, settlements, answers } = event
  return [
    // The question of a call stands at that call, and one that the host asks is the host's to show.
    ...(outcome ? [{ type: 'said', lines: lines.map(toLine) } as const] : []),
    ...forText(state, event, isBusy, echo),
    ...settlements.flatMap((settlement) => forEnding(state, settlement)),
    ...(outcome ? forTakingBack(state, outcome) : []),
    ...(answers ? forAnswers(state, answers, outcome?.source === 'click' ? echo : undefined) : []),
  ]
}
