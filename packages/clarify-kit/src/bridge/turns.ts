import type { Answers, Outcome, Settlement, TranscriptLine, TurnEvent } from '../session/types'
import { isAllowed, isApproval } from './approvals'
import { picksIn } from './calls'
import { followUpFor, isInResult, leftOver, namesOf, passedOver, resultFor } from './endings'
import { asideOf, inWords, isForm, soFar, toolAnswers } from './forms'
import { decided, progressed, queued, reopened, said, wordsIn, type Action } from './reducer'
import type { Line } from './saved'
import { entryOf, isCorrectable, isWaiting, type BridgeState, type Entry, type Outgoing } from './state'

// What a turn of the session means for the bridge.

/** The line that stands for a click. */
type Echo = (text: string) => Line

const queue = (outgoing: Outgoing): Action[] => (outgoing.text.trim() ? [queued(outgoing)] : [])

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

/** A form that is closed lets go of the person's words, which its result may have told the agent. */
function untold(state: BridgeState, { forward, settlements }: TurnEvent) {
  const entry = entryOf(state, settlements[0]?.question)
  const told =
    entry && isForm(entry.questions)
      ? wordsIn([entry.stage === 'closed' ? { result: soFar(entry) } : entry])
          .join('\n')
          .split('\n')
      : []
  return (forward ?? '')
    .split('\n')
    .filter((line) => !line || !told.includes(line))
    .join('\n')
}

function forText(state: BridgeState, event: TurnEvent, isBusy: boolean, echo: Echo): Action[] {
  const { outcome, picked, withdrawn, freed } = event
  const entry = entryOf(state, outcome?.question)
  if (!outcome || !entry) return queue({ text: untold(state, event), isEarly: isBusy && outcome?.kind === 'pass' })
  const rest = leftOver(outcome)
  const typed = !freed && outcome.text.includes(rest) ? outcome.text : undefined
  const besideResult = queue({ text: isInResult(outcome) && !isForm(entry.questions) ? '' : rest, typed })
  if (isWaiting(entry)) return besideResult
  if (picked && isCorrectable(entry)) {
    const result = resultFor({ question: outcome.question!, how: 'picked', options: picked, outcome })
    return [decided(entry.id, result), ...besideResult]
  }
  if (picked) return forLatePick(event, outcome, echo)
  const text = outcome.kind === 'exit' ? [freed, outcome.text].filter(Boolean).join('\n') : rest
  // The "yes" that leaves a form must not pass for one that sends it.
  const remark =
    outcome.kind === 'exit' ? ' (Questions cancelled)' : event.answers ? '' : asideOf(soFar(entry)?.answers)
  const message = queue({ text: text && isForm(entry.questions) ? text + remark : text, typed })
  return withdrawn && message.length ? [...forWithdrawal(entry), ...message] : message
}

function forEnding(state: BridgeState, settlement: Settlement): Action[] {
  const { question, how } = settlement
  const entry = entryOf(state, question)
  if (!entry) return []
  const emptied = how === 'exited' ? [progressed(entry.id)] : []
  if (entry.stage !== 'asked' || !isWaiting(entry)) return emptied
  // Whoever leaves one question does not want the next.
  const skipped = how === 'picked' || how === 'other' ? [] : state.entries.filter((it) => it !== entry && isWaiting(it))
  return [...emptied, decided(entry.id, resultFor(settlement)), ...skipped.map((it) => decided(it.id, passedOver(it)))]
}

function forAnswers(state: BridgeState, answers: Answers, echo?: Echo): Action[] {
  const entry = entryOf(state, { id: Object.keys(answers)[0]! })
  if (!entry) return []
  const result = { status: 'answered', answers: toolAnswers(entry.questions, answers) } as const
  if (isWaiting(entry)) return [progressed(entry.id, answers), decided(entry.id, result)]
  const text = inWords(result.answers)
  // The form is over, so if this delivery fails the next one has all of its text.
  return queue({ text, rest: text, picks: picksIn(result, entry.questions), echo: echo?.(text) })
}

/** A reply that may be meant for the allows that have not left. */
function forTakingBack({ entries }: BridgeState, { rule, text, question }: Outcome): Action[] {
  if (rule === 'taken-back') return [reopened]
  if (rule !== 'all-taken-back') return []
  return entries
    .filter((entry) => isAllowed(entry) || (isApproval(entry) && isWaiting(entry)))
    .filter(({ questions }) => questions[0]!.id !== question?.id)
    .map(({ id }) => decided(id, { status: 'denied', note: text }))
}

export function actionsFor(state: BridgeState, event: TurnEvent, isBusy: boolean, echo: Echo): Action[] {
  const { outcome, lines, settlements, answers } = event
  return [
    // The question of a call stands at that call, and one that the host asks is the host's to show.
    ...(outcome ? [said(lines.map(toLine))] : []),
    ...forText(state, event, isBusy, echo),
    ...(answers
      ? forAnswers(state, answers, outcome?.source === 'click' ? echo : undefined)
      : settlements.flatMap((it) => forEnding(state, it))),
    ...(outcome ? forTakingBack(state, outcome) : []),
  ]
}
