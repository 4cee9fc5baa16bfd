import type { Understanding } from '../understand'
import type { Settings, State } from '../../session/state'
import { answerOf } from '../../session/series'
import { answering, questionPickedBy } from './answers'
import { readAgainst } from './lists'
import type { Turn } from '../../session/turn'

/** "sorry, I meant the third one" is about the question before. "actually the third" may be, so the kit asks. */
export function correcting(state: State, text: string, reply: Understanding, settings: Settings): Turn | undefined {
  const { questions, answers } = state.memory.series!
  const index = questions.findIndex(({ id }) => id === state.settled.at(-1)?.id)
  const previous = questions[index]
  const mayCorrect = reply.amends || (reply.reconsiders && !state.memory.tried)
  if (!previous || previous.id === state.question!.id || !Object.hasOwn(answers, previous.id) || !mayCorrect) return
  const { reading, cause, picks } = readAgainst(previous, text, settings)
  if (reading.kind === 'other' && reply.amends) return answering({ [previous.id]: answerOf(reading, text)! })
  if (reading.kind === 'select' && !reply.amends) {
    const { optionId, rule, rest = null } = reading
    return { verdict: { kind: 'confirm', optionId, rule }, goesTo: index, guess: rest ? { text, rest } : undefined }
  }
  if (picks) return answering({ [previous.id]: answerOf(reading, text)! })
  if (reply.amends)
    return {
      verdict: { kind: 'ask', rule: 'previous-question', rest: reply.saysMore ? text : undefined },
      cause,
      goesTo: index,
    }
}

/** A pick from a question that is not the live one. Unless the reply `isFree` of the live one, it needs the header. */
export function forAnotherQuestion(state: State, text: string, isFree: boolean, settings: Settings) {
  const { questions, answers } = state.memory.series!
  const { question, reply } = questionPickedBy(text, questions, settings) ?? {}
  if (!question || !reply || question.id === state.question!.id || !(isFree || reply.namesHeader)) return
  const answer = answerOf(reply.reading, text)!
  // The answer that a question already has is no correction of it.
  const isSame =
    Object.hasOwn(answers, question.id) && answers[question.id]!.optionIds.join() === answer.optionIds.join()
  return isSame ? undefined : answering({ [question.id]: answer })
}

/** Ending a series drops its answers, so a question or a word on one of its headers keeps it open. */
export function besideTheQuestions(
  state: State,
  text: string,
  reply: Understanding,
  settings: Settings,
): Turn | undefined {
  if (reply.reading.kind !== 'new-topic' || state.question!.optional) return
  const goesTo = state.memory.series!.questions.findIndex((it) => readAgainst(it, text, settings).namesHeader)
  if (goesTo >= 0 && !reply.asks) return { verdict: { kind: 'ask', rule: 'previous-question', rest: text }, goesTo }
  if (reply.asks) return { verdict: { kind: 'question', rule: 'question' } }
}
