import { splitAnswers } from '../split-answers'
import { type Understanding } from '../understand'
import type { Settings, State } from '../../session/state'
import { tokensOf } from './lists'
import { besideTheQuestions, correcting, forAnotherQuestion } from './other-question'
import { byName, byNumber, inOrder } from './several-answers'
import type { Turn } from '../../session/turn'

/** A reply in a series that answers several questions, or another than the live one. */
export function acrossQuestions(
  state: State,
  text: string,
  reply: Understanding,
  settings: Settings,
): Turn | undefined {
  const { series } = state.memory
  if (!series || reply.evidence === 'literal') return
  const { questions, answers } = series
  const { numbered, listed } = splitAnswers(text, tokensOf(text, settings), questions.length)
  const left = questions.filter(({ id }) => id === state.question!.id || !Object.hasOwn(answers, id))
  // The "no" of "no, I meant Drizzle" answers nothing.
  const isCorrection = reply.amends || reply.reconsiders
  const isOneName = reply.isExact && reply.isByName && !reply.reading.rest
  const several =
    (numbered.length && !isOneName ? byNumber(questions, numbered, settings) : undefined) ??
    (listed.length > 1 && !isCorrection
      ? (byName(series, listed, settings) ?? inOrder(left, listed, settings))
      : undefined)
  if (several) return several
  // A bare pick has no word left that could name another question, so the others need not be read.
  if (reply.picks && (reply.isByName || (!isCorrection && !reply.saysMore))) return

  return (
    forAnotherQuestion(state, text, isCorrection || !(reply.picks || reply.reading.kind === 'confirm'), settings) ??
    correcting(state, text, reply, settings) ??
    besideTheQuestions(state, text, reply, settings)
  )
}
