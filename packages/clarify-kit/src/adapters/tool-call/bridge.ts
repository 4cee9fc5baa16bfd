import type { Answers, ClarificationStore, Outcome, Settlement } from '../../session/types'
import { toQuestions, type ClarifyToolOutput } from '../../bridge/contract'
import { followUpFor, followUpForAll, isInResult, resultFor, resultForAll } from './endings'
import {
  callBehind,
  isSeries,
  outputOf,
  questionsIn,
  timesAskedIn,
  type Results,
  type ToolCall,
  type Transcript,
} from './transcript'

/** How often in one turn a model is told of its bad list and called again. Each time spends the host's money. */
const MAX_RETRIES = 2

export type Bridge = ReturnType<typeof createBridge>

/**
 * Keeps one conversation's session in step with its tool calls. The transcript is the truth, which is what makes
 * reloads, edits and regenerated answers work. Nothing is asked or sent while a response is on its way.
 */
export function createBridge(store: ClarificationStore) {
  let transcript: Transcript = { calls: [], busy: true, deliver: async () => {} }
  /** Results that the transcript does not show yet. */
  const decided = new Map<string, ClarifyToolOutput>()
  let unwritten = new Map<string, ClarifyToolOutput>()
  let unsent: string[] = []
  let delivering = false

  const isUnanswered = ({ id, result }: ToolCall) => result === undefined && !decided.has(id)
  const waiting = () => transcript.calls.filter((call) => isUnanswered(call) && call.turnsAgo === 0)
  const isWaiting = (id?: string) => waiting().some((call) => call.id === id)
  const statusOf = (call: ToolCall) => (decided.get(call.id) ?? outputOf(call))?.status
  const shownCall = () => callBehind(store.getState().question)
  const callOf = (question: { id: string } | null) => transcript.calls.find(({ id }) => id === callBehind(question))
  const timesAsked = (id: string) => store.getState().settled.filter((list) => callBehind(list) === id).length

  function decide(id: string, result: ClarifyToolOutput) {
    decided.set(id, result)
    unwritten.set(id, result)
  }

  function takeResults(): Results {
    const results = unwritten
    unwritten = new Map()
    return results
  }

  /** Gives every call a result, as a provider demands before the next user message. */
  function closeCalls(): Results {
    for (const { id } of transcript.calls.filter(isUnanswered)) {
      decide(id, { status: id === shownCall() ? 'undecided' : 'skipped' })
    }
    return takeResults()
  }

  /** Lets go of calls that the transcript has dropped or closed by itself. */
  function prune() {
    for (const id of decided.keys()) {
      if (transcript.calls.some((call) => call.id === id && call.result === undefined)) continue
      decided.delete(id)
      unwritten.delete(id)
    }
    const shown = shownCall()
    const isAnswered = transcript.calls.some((call) => call.id === shown && statusOf(call))
    if (shown && !isAnswered && !isWaiting(shown)) store.getState().dismiss()
  }

  function ask(call: ToolCall) {
    if (call.id === shownCall()) return
    const questions = questionsIn(call, timesAsked(call.id))
    // The answers are taken from `onAnswers`, which also runs in a restored session.
    if (isSeries(call)) void store.getState().askAll(questions)
    else store.getState().ask(questions[0]!)
  }

  function askNext() {
    for (const call of waiting()) {
      try {
        toQuestions(call.input)
      } catch (error) {
        decide(call.id, { status: 'invalid', reason: (error as Error).message })
      }
    }
    // After a reload, a list that the person had only asked a question about is still theirs to answer.
    const leftOpen = transcript.calls.find((call) => call.turnsAgo === 1 && statusOf(call) === 'undecided')
    const next = waiting()[0] ?? (leftOpen && !store.getState().question && !timesAsked(leftOpen.id) && leftOpen)
    if (next) ask(next)
  }

  async function deliver(results: Results, text?: string) {
    delivering = true
    try {
      await transcript.deliver(results, text)
    } finally {
      delivering = false
      advance()
    }
  }

  function advance() {
    if (transcript.busy || delivering) return
    if (unsent.length) {
      const text = unsent.join('\n\n')
      unsent = []
      return void deliver(closeCalls(), text)
    }
    askNext()
    const failures = transcript.calls.filter((call) => call.turnsAgo === 0 && statusOf(call) === 'invalid').length
    const isStuck = failures > MAX_RETRIES && [...unwritten.values()].every(({ status }) => status === 'invalid')
    if (unwritten.size && !isStuck) void deliver(takeResults())
  }

  /** What a turn leaves for the model to read as a user message. */
  function messageFor(outcome: Outcome) {
    const id = callBehind(outcome.question)
    // The picks of a series wait for its last answer.
    if (!id || (isSeries(callOf(outcome.question)) && outcome.kind !== 'exit')) return outcome.forward
    if (!isWaiting(id)) return followUpFor(outcome)
    return isInResult(outcome) ? null : outcome.forward
  }

  // A turn can bring both a result and text, in two callbacks, and they must leave in one request.
  const advanceAfterTurn = () => queueMicrotask(advance)

  return {
    store,
    closeCalls,
    update(next: Transcript) {
      transcript = next
      prune()
      advance()
    },
    /** Holds everything back until the next `update`, while the conversation is not on screen. */
    pause() {
      transcript = { ...transcript, busy: true }
    },
    onOutcome(outcome: Outcome) {
      const text = messageFor(outcome)
      if (text?.trim()) unsent.push(text)
      advanceAfterTurn()
    },
    onSettle(settlement: Settlement) {
      const id = callBehind(settlement.question)
      const isAnswer = settlement.how === 'picked' || settlement.how === 'other'
      if (!id || !isWaiting(id) || (isAnswer && isSeries(callOf(settlement.question)))) return
      decide(id, resultFor(settlement))
      // Whoever leaves one question does not want the next.
      if (!isAnswer) for (const call of waiting()) decide(call.id, { status: 'skipped' })
      advanceAfterTurn()
    },
    onAnswers(answers: Answers) {
      const first = { id: Object.keys(answers)[0]! }
      const call = callOf(first)
      if (!call) return
      const result = resultForAll(questionsIn(call, timesAskedIn(first)), answers)
      if (isWaiting(call.id)) decide(call.id, result)
      else unsent.push(followUpForAll(result))
      advanceAfterTurn()
    },
  }
}
