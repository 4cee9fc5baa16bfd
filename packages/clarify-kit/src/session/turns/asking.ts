import { choose, type Question, type Reading, type Understanding } from '../../interpret'
import type { Settings, State } from '../state'
import type { Verdict } from '../types'
import { answered, answerLocally, chatOf } from './chat'
import { withGuess } from './guess'
import { listOf } from './lists'
import { chooseRequest, turnOfChoice } from './model'
import type { Turn } from './types'

/** "The other one" of two, after one was picked or suggested. */
export function otherOne(
  question: Question,
  [id, ...more]: readonly string[],
  settings: Settings,
): Reading | undefined {
  const { options } = question
  if (options.length !== 2 || id === undefined || more.length) return
  const other = options.findIndex((option) => option.id !== id)
  const evidence = options[other]!.confirm ? 'position' : 'bare-position'
  return choose(listOf(question, settings), { options: [other], rule: 'other-one', evidence }).reading
}

export const detail = ({ question }: State, rest: string): Verdict => {
  return { kind: 'detail', rule: 'detail', rest, request: question!.request }
}

/** What the session's history and settings make of a reading. */
function inContext(state: State, { reading, cause, evidence }: Understanding, settings: Settings): Verdict {
  const { kind, rule, rest } = reading
  const { status, rejectedIds, suggestedIds, memory } = state
  const question = state.question!
  if (cause === 'other-one') {
    return (
      otherOne(question, status === 'asking' && rejectedIds.length ? rejectedIds : suggestedIds, settings) ?? reading
    )
  }
  // With some options marked, "the first one" may count among those.
  const isPlace = evidence === 'position' || evidence === 'bare-position'
  if (reading.kind === 'select' && isPlace && suggestedIds.length > 1 && !suggestedIds.includes(reading.optionId)) {
    return { kind: 'confirm', optionId: reading.optionId, rule, rest }
  }
  if (cause === 'bare-no' && (memory.saidNo || question.options.length === 1))
    return { kind: 'reject-list', rule: 'no-to-all' }
  if (kind === 'reject-list' && rest) return detail(state, rest)
  if (cause === 'more' && settings.onMore) return { kind: 'more', rule }
  if (kind === 'confirm-exit' && settings.confirmExit === false) return { kind: 'exit', rule }
  return reading
}

/** A question is answered from the screen if it can be, and else by a model. */
function askingAbout(state: State, text: string, turn: Turn, settings: Settings): Turn {
  const context = chatOf(state, settings)
  const decide = (_: unknown, message?: string): Turn | undefined =>
    message ? { ...answered(message, 'model-answer'), provenance: 'llm_executed' } : undefined
  return { ...turn, consult: { request: { task: 'answer', input: text, context }, decide } }
}

export function whileAsking(state: State, text: string, reply: Understanding, settings: Settings): Turn {
  const question = state.question!
  const verdict = inContext(state, reply, settings)
  const { kind } = verdict
  const isMiss = kind === 'unclear' || (kind === 'ambiguous' && (state.memory.reasked || reply.saysMore))
  const givesUp = isMiss && state.attemptCount >= settings.maxAttempts
  const byRules = withGuess({ verdict, isMiss, cause: reply.cause }, text, reply)
  const turn: Turn = givesUp ? { verdict: { kind: 'give-up', rule: 'max-attempts' } } : byRules

  const local = kind === 'question' && answerLocally(text, chatOf(state, settings), settings)
  if (local) return local
  if (!reply.isOpen) return kind === 'question' ? askingAbout(state, text, turn, settings) : turn
  if (question.multiple) return turn
  const decide: NonNullable<Turn['consult']>['decide'] = (choice) => {
    const isSame = 'optionId' in verdict && verdict.optionId === choice?.choiceId
    const rest = (isSame && verdict.rest) || reply.request?.text
    const byModel = turnOfChoice(choice, question, settings, {
      rule: 'model-choice',
      rest,
      heldBackIds: reply.heldBackIds,
    })
    return byModel && withGuess(byModel, text, reply)
  }
  return { ...turn, consult: { request: chooseRequest(text, question), decide } }
}
