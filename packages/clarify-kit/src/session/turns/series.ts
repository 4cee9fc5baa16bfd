import { splitAnswers, type Understanding } from '../../reader'
import type { Settings, State } from '../state'
import { answerOf, picks } from './answers'
import { besideTheQuestions, correcting, forAnotherQuestion } from './other-question'
import { byName, byNumber, inOrder } from './several-answers'
import type { Turn } from './types'

/** In a series, a pick or an own answer is kept with its note until the last question is answered. */
export function inSeries({ memory, question, suggestedIds }: State, turn: Turn, text: string): Turn {
  const answer = memory.series && !turn.answers && !turn.opens && answerOf(turn.verdict, turn.ownAnswer ?? text)
  if (!answer) return turn
  const held = answer.optionIds.includes(suggestedIds[0]!) ? memory.guess?.rest : undefined
  const note = [held, answer.note].filter(Boolean).join('\n')
  return { ...turn, answers: { [question!.id]: note ? { ...answer, note } : answer } }
}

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
  const { numbered, listed } = splitAnswers(text, questions.length, settings.locale)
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
  if (picks(reply.reading) && reply.isByName) return

  return (
    forAnotherQuestion(
      state,
      text,
      isCorrection || !(picks(reply.reading) || reply.reading.kind === 'confirm'),
      settings,
    ) ??
    correcting(state, text, reply, settings) ??
    besideTheQuestions(state, text, reply, settings)
  )
}
