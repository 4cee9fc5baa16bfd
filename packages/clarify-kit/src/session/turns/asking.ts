import { choose } from '../../interpret/choose'
import type { Clause, Reply } from '../../interpret/parse/types'
import { restOf } from '../../interpret/rest'
import type { Reading } from '../../interpret/types'
import type { Settings, State } from '../state'
import type { Verdict } from '../types'
import { answered, answerLocally, chatOf } from './chat'
import { chooseRequest, turnOfChoice } from './model'
import type { Turn } from './types'

/** Rules whose `ambiguous` or `unclear` no model could improve on. */
const SETTLED_RULES = ['noise', 'disabled', 'past-end', 'limits', 'several', 'assent']

/** "The other one" of two, after one was picked or suggested. */
export function otherOne({ list }: Reply, [id, ...more]: readonly string[]): Reading | undefined {
  const { options } = list.question
  const other = options.findIndex((option) => option.id !== id)
  if (options.length === 2 && id !== undefined && !more.length) {
    const evidence = options[other]!.confirm ? 'position' : 'bare-position'
    return choose(list, { options: [other], rule: 'other-one', evidence })
  }
}

export const detail = ({ question }: State, rest: string): Verdict => {
  return { kind: 'detail', rule: 'detail', rest, request: question!.request }
}

/** What the session's history and settings make of a reading. */
function inContext(state: State, reply: Reply, reading: Reading, settings: Settings): Verdict {
  const { kind, rule, rest } = reading
  const { status, rejectedIds, suggestedIds } = state
  if (rule === 'other-one')
    return otherOne(reply, status === 'asking' && rejectedIds[0] ? rejectedIds : suggestedIds) ?? reading
  // With some options marked, "the first one" may count among those.
  if (reading.kind === 'select' && rule === 'position' && suggestedIds[1] && !suggestedIds.includes(reading.optionId)) {
    return { kind: 'confirm', optionId: reading.optionId, rule, rest }
  }
  if (rule === 'bare-no' && (state.memory.saidNo || !state.question!.options[1]))
    return { kind: 'reject-list', rule: 'no-to-all' }
  if (kind === 'reject-list' && rest) return detail(state, rest)
  if (rule === 'more' && settings.onMore) return { kind: 'more', rule }
  if (kind === 'confirm-exit' && settings.confirmExit === false) return { kind: 'exit', rule }
  return reading
}

const isFurtherRequest = ({ index, has, stance }: Clause) =>
  index > 0 && (has.command || stance === 'action' || stance === 'question')

export function whileAsking(state: State, reply: Reply, reading: Reading, settings: Settings): Turn {
  const { text, list, clauses } = reply
  const verdict = inContext(state, reply, reading, settings)
  const { kind, rule, rest } = verdict
  const isMiss = kind === 'unclear' || (kind === 'ambiguous' && (state.memory.reasked || reply.strays > 0))
  const givesUp = isMiss && state.attemptCount >= settings.maxAttempts
  const turn: Turn = givesUp ? { verdict: { kind: 'give-up', rule: 'max-attempts' } } : { verdict, isMiss }

  if (kind === 'question') {
    const context = chatOf(state, settings)
    const local = answerLocally(text, context, settings)
    if (local) return local
    if (rule !== 'model-first') {
      const decide = (_: unknown, message?: string): Turn | undefined =>
        message ? { ...answered(message, 'model-answer'), provenance: 'llm_executed' } : undefined
      return { ...turn, consult: { request: { task: 'answer', input: text, context }, decide } }
    }
  }
  const isOpen = kind === 'unclear' || kind === 'ambiguous' || rule === 'no-overlap' || rule === 'model-first'
  if (!isOpen || SETTLED_RULES.includes(rule) || list.question.multiple) return turn
  const mayAct = clauses.every(({ stance }) => stance !== 'refusal' && stance !== 'action')
  turn.consult = {
    request: chooseRequest(text, list.question),
    decide: (choice) =>
      turnOfChoice(choice, list.question, settings, {
        rule: 'model-choice',
        rest: rest ?? restOf(reply, isFurtherRequest).rest,
        mayAct,
      }),
  }
  return turn
}
