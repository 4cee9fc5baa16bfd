import { MAX_INPUT_LENGTH } from '../model/protocol/limits'
import type { Question } from '../question'
import { toApproval } from '../session/approvals'
import { toSeries } from '../session/questions'
import type { AskedQuestion, ClarificationConfig } from '../session/types'
import { optionIdIn } from './approvals'
import { toQuestions, type ClarifyToolOutput } from './contract'
import { namesOf } from './endings'
import { isForm, listIdsOf } from './forms'
import { readMemo, readResult, type Picks } from './saved'
import type { AgentCall } from './types'

/** What the host's list says of a call. It is small and plain, so that two are compared as JSON. */
export interface Listing {
  hasResult: boolean
  /** How many user messages have followed it. */
  turns: number
  /** What its result and those messages have told the agent. */
  told: Picks
  /** For each of its lists, when the kit last spoke of it in those messages. */
  promptedAt: Readonly<Record<string, number>>
  /** No message has followed what it was last told. */
  isLatest: boolean
  /** It was closed unseen, because the person left a question that came before it. */
  wasPassedOver: boolean
}

/** Only ever compared, never taken apart. Saved sessions hold these ids, so their spelling stays. */
const questionIdFor = (callId: string, place: number) => `${callId}#0${place ? `.${place}` : ''}`

/** Whether a list is some call's, and not one that the host has asked by itself. */
export const isOfCall = (question: AskedQuestion) => 'callId' in question

/** A call's questions, or why they cannot be asked. */
export function questionsIn(call: AgentCall, config: ClarificationConfig): AskedQuestion[] | Error {
  const { id, input, questions, approval, request } = call
  const asked = { callId: id, ...(request && request.length <= MAX_INPUT_LENGTH && { request }) }
  try {
    // A call's approval is not final: its pills take clicks until its result leaves.
    const given = approval
      ? [{ ...toApproval({ ...approval, blocking: true }, config), final: false }]
      : (questions ?? toQuestions(input))
    const renamed = ({ when }: Question) => {
      const place = given.findIndex(({ id }) => id === when?.questionId)
      return when && place >= 0 && { when: { ...when, questionId: questionIdFor(id, place) } }
    }
    return toSeries(given.map((it, place) => ({ ...asked, ...it, ...renamed(it), id: questionIdFor(id, place) })))
  } catch (error) {
    return error as Error
  }
}

export function picksIn(result: ClarifyToolOutput | undefined, questions: readonly AskedQuestion[]): Picks {
  const decided = optionIdIn(result)
  if (decided && questions[0]) return { [questions[0].id]: [decided] }
  const answers = result?.status === 'answered' ? result.answers : result?.status === 'picked' ? [result] : []
  const idsAt = (place: number) => answers?.[place]?.options?.map(({ id }) => id)
  return Object.fromEntries(questions.flatMap(({ id }, place) => (idsAt(place) ? [[id, idsAt(place)!]] : [])))
}

/** The pick that a message without a memo names, in the way that `followUpFor` words one. */
function pickNamedIn(text: string, questions: readonly AskedQuestion[]): Picks {
  const [question] = questions
  const isNamed = (names: string) => text === names || text.endsWith(` (${names})`)
  const option =
    isForm(questions) || question?.approval ? undefined : question?.options.find((option) => isNamed(namesOf([option])))
  return option ? { [question!.id]: [option.id] } : {}
}

/** The results after which the next call is still asked. */
const GOING_ON = ['picked', 'other', 'answered', 'invalid', 'allowed', 'denied']

const turnsOf = (call: AgentCall) => call.later?.length ?? 0

export function listingOf(calls: readonly AgentCall[], index: number, questions: readonly AskedQuestion[]): Listing {
  const [before, call, next] = [calls[index - 1], calls[index]!, calls[index + 1]]
  const result = readResult(call.result)
  const turns = turnsOf(call)
  const isOwn = (questionId?: string) => listIdsOf(questions).includes(questionId!)

  const told = { ...picksIn(result, questions) }
  const promptedAt: Record<string, number> = {}
  let isLatest = true
  call.later?.forEach(({ text, memo }, turn) => {
    const { lines = [], picks = {} } = readMemo(memo)
    const own = Object.entries(picks).filter(([questionId]) => isOwn(questionId))
    const isAboutThis = !next || turn < turns - turnsOf(next)
    const retold = own.length || !isAboutThis ? Object.fromEntries(own) : pickNamedIn(text, questions)
    Object.assign(told, retold)
    isLatest = Object.keys(retold).length > 0
    for (const { questionId, at } of lines) if (isOwn(questionId)) promptedAt[questionId!] = at
  })

  const statusBefore = before && turnsOf(before) === turns && readResult(before.result)?.status
  const wasPassedOver = !!statusBefore && !GOING_ON.includes(statusBefore) && result?.status === 'skipped'
  return { hasResult: call.result !== undefined, turns, told, promptedAt, isLatest, wasPassedOver }
}
