import { initialState, isOpen, type Memory, type State } from '../state'
import type { AskedQuestion } from '../types'
import { isQuestion } from './checks'
import { mapLists } from './lists'

/** Format 1 had no pages, series, guesses or transcript. The prompt that it shows becomes the transcript's one line. */
export function fromFormat1(saved: State): State {
  const { question, prompt } = saved
  const { shownIds, progress, captions } = initialState
  const line = question && prompt && { at: 0, questionId: question.id, text: prompt.text, asks: isOpen(saved) }
  const transcript = line ? [{ ...line, from: 'kit' as const }] : []
  return fromFormat2({ ...saved, shownIds, progress, captions, transcript })
}

/** `confirm: false` meant nothing then, and now says that an option is no act. */
function withoutFalseConfirm(question: AskedQuestion) {
  if (!isQuestion(question)) return undefined
  const options = question.options.map(({ confirm, ...option }) => (confirm ? { ...option, confirm } : option))
  return { ...question, options }
}

/** Format 2 had no times on its lines, and knew of an earlier pick only while that was the last thing to happen. */
export function fromFormat2(saved: State): State {
  const { mayCorrect, ...memory } = Object(saved.memory) as Memory & { mayCorrect?: boolean }
  const { status, question } = saved
  const lines = Array.isArray(saved.transcript) ? saved.transcript.map((line, at) => ({ ...line, at: at + 1 })) : null
  const prompted = lines?.findLast(({ from, questionId }) => from === 'kit' && questionId === question?.id)
  if (prompted && question) prompted.question = question
  const picked = status === 'selected' ? question : mayCorrect && memory.last
  const added = {
    picks: picked ? [{ question: picked, soft: false }] : [],
    hostSpoke: !!lines?.at(-1)?.forwarded,
  }
  const state = {
    ...saved,
    transcript: lines!,
    correctableIds: [],
    leftQuestion: null,
    amending: null,
    answers: [],
    memory: saved.memory && { ...initialState.memory, ...memory, ...added },
  }
  return mapLists(state, withoutFalseConfirm)
}
