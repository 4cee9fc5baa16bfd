import type { Understanding } from '../understand'
import type { Settings, State } from '../../session/state'
import type { Verdict } from '../../session/types'
import { answered, answerLocally, chatOf } from './chat'
import { withGuess } from './guess'
import { chooseRequest, turnOfChoice } from './model'
import { otherOne } from './other-one'
import type { Turn } from '../../session/turn'

export const detail = ({ question }: State, rest: string): Verdict => {
  return { kind: 'detail', rule: 'detail', rest, request: question!.request }
}

/** What the session's history and settings make of a reading. */
function inContext(state: State, reply: Understanding, settings: Settings): Verdict {
  const { reading, cause } = reply
  const { kind, rule, rest } = reading
  const { status, rejectedIds, suggestedIds, memory } = state
  const question = state.question!
  if (cause === 'other-one') {
    const known = status === 'asking' && rejectedIds.length ? rejectedIds : suggestedIds
    return otherOne(question, known, settings) ?? reading
  }
  if (kind === 'unclear' && !rest && reply.further) return { ...reading, rest: reply.further }
  if (cause === 'bare-no' && (memory.saidNo || question.options.length === 1))
    return { kind: 'reject-list', rule: 'no-to-all' }
  if (kind === 'reject-list' && rest) return detail(state, rest)
  if (cause === 'more' && settings.onMore) return { kind: 'more', rule }
  if (kind === 'confirm-exit' && settings.confirmExit === false) return { kind: 'exit', rule }
  return reading
}

/** A question is answered from the screen if it can be, and else by a model. */
function askingAbout(state: State, text: string, rest: string | undefined, turn: Turn, settings: Settings): Turn {
  const context = chatOf(state, settings)
  const decide = (_: unknown, message?: string): Turn | undefined =>
    message ? { ...answered(message, 'model-answer', rest), provenance: 'llm_executed' } : undefined
  return { ...turn, consult: { request: { task: 'answer', input: text, context }, decide } }
}

export function whileAsking(state: State, text: string, reply: Understanding, settings: Settings): Turn {
  const question = state.question!
  const verdict = inContext(state, reply, settings)
  const { kind } = verdict
  const { reasked, narrowedIds } = state.memory
  // A reply that narrows the list further is on its way, however many steps that takes.
  const narrows = verdict.kind === 'ambiguous' && verdict.optionIds.length < (narrowedIds?.length ?? 0)
  const isMiss = kind === 'unclear' || (kind === 'ambiguous' && ((reasked && !narrows) || reply.saysMore))
  const givesUp = isMiss && state.attemptCount >= settings.maxAttempts
  const byRules = withGuess({ verdict, isMiss, cause: reply.cause }, text, reply, settings)
  const turn: Turn = givesUp ? { verdict: { kind: 'give-up', rule: 'max-attempts' } } : byRules

  const local = kind === 'question' && answerLocally(text, chatOf(state, settings), settings, reply.further)
  if (local) return local
  if (!reply.finding.isOpen) return kind === 'question' ? askingAbout(state, text, reply.further, turn, settings) : turn
  if (question.multiple || question.optional) return turn
  const decide: NonNullable<Turn['consult']>['decide'] = (choice) => {
    const isSame = 'optionId' in verdict && verdict.optionId === choice?.choiceId
    const rest = (isSame && verdict.rest) || reply.further
    const byModel = turnOfChoice(choice, question, settings, {
      rule: 'model-choice',
      rest,
      heldBackIds: [...reply.heldBackIds, ...state.rejectedIds],
    })
    return byModel && withGuess(byModel, text, reply, settings)
  }
  return { ...turn, consult: { request: chooseRequest(text, question, narrowedIds), decide } }
}
