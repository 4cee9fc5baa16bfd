import { splitAnswers, type Reading, type Understanding } from '../../interpret'
import type { Settings, State } from '../state'
import type { Answers, AskedQuestion, Verdict } from '../types'
import { readAgainst } from './lists'
import type { Turn } from './types'

type Answer = Answers[string]
type Series = NonNullable<State['memory']['series']>

/** The answer that a verdict gives, if it gives one. */
function answerOf(verdict: Verdict, text: string): Answer | undefined {
  const note = verdict.rest ? { note: verdict.rest } : {}
  if (verdict.kind === 'select') return { optionIds: [verdict.optionId], ...note }
  if (verdict.kind === 'select-many') return { optionIds: verdict.optionIds, ...note }
  if (verdict.kind === 'other') return { optionIds: [], other: text }
}

/** In a series, a pick or an own answer is kept with its note until the last question is answered. */
export function inSeries({ memory, question, suggestedIds }: State, turn: Turn, text: string): Turn {
  const answer = memory.series && !turn.answers && !turn.opens && answerOf(turn.verdict, turn.ownAnswer ?? text)
  if (!answer) return turn
  const held = answer.optionIds.includes(suggestedIds[0]!) ? memory.guess?.rest : undefined
  const note = [held, answer.note].filter(Boolean).join('\n')
  return { ...turn, answers: { [question!.id]: note ? { ...answer, note } : answer } }
}

function answering(answers: Answers, unused: string[] = []): Turn {
  return { verdict: { kind: 'ask', rule: 'several-questions' }, answers, unused: unused.join('\n') || undefined }
}

/** "1a 2c", or "1. SQLite 2. my own way". What cannot be read of it goes to the host, and is asked again. */
function byNumber(questions: readonly AskedQuestion[], parts: { number: number; text: string }[], settings: Settings) {
  const answers: Answers = {}
  const unused: string[] = []
  for (const { number, text } of parts) {
    const question = questions[number - 1]!
    const { reading, saysMore } = readAgainst({ ...question, markers: question.markers ?? 'letters' }, text, settings)
    const answer = answerOf(reading, text)
    if (answer) answers[question.id] = answer
    else if (saysMore && text.length > 1) unused.push(text)
  }
  return Object.keys(answers).length ? answering(answers, unused) : undefined
}

const picks = ({ kind }: Reading) => kind === 'select' || kind === 'select-many'

/** The one question that some words pick from, by a name or under its header, and their reading there. */
function questionPickedBy(text: string, questions: readonly AskedQuestion[], settings: Settings) {
  const readings = questions.map((question) => ({ question, reply: readAgainst(question, text, settings) }))
  const picked = readings.filter(({ reply }) => picks(reply.reading) && (reply.isByName || reply.namesHeader))
  const titled = picked.filter(({ reply }) => reply.namesHeader)
  const fitting = titled.length ? titled : picked
  return fitting.length === 1 ? fitting[0] : undefined
}

/** "SQLite and Prisma": each part picks from a question. Parts after those are a note on the last. */
function byName({ questions, answers: given }: Series, parts: { text: string; onward: string }[], settings: Settings) {
  const answers: Answers = {}
  let last: Answer | undefined
  for (const { text, onward } of parts) {
    const { question, reply } = questionPickedBy(text, questions, settings) ?? {}
    const earlier = question && Object.hasOwn(answers, question.id) ? answers[question.id] : undefined
    // "yes, run them on SQLite" only speaks of a question that has its answer.
    const isAside = question && Object.hasOwn(given, question.id) && !reply!.isExact && !reply!.namesHeader
    if (earlier && !question!.multiple) return
    if (!question || !reply || isAside) {
      if (!last) return
      last.note = [last.note, onward].filter(Boolean).join(' ')
      break
    }
    last = answerOf(reply.reading, text)!
    answers[question.id] = earlier
      ? Object.assign(last, { optionIds: [...earlier.optionIds, ...last.optionIds] })
      : last
  }
  return Object.keys(answers).length > 1 ? answering(answers) : undefined
}

/** "a, c, b": a bare position for each question that is left. */
function inOrder(left: readonly AskedQuestion[], parts: { text: string }[], settings: Settings) {
  if (parts.length !== left.length || left.some(({ multiple }) => multiple)) return
  const replies = left.map((question, index) =>
    readAgainst({ ...question, markers: question.markers ?? 'letters' }, parts[index]!.text, settings),
  )
  if (replies.some(({ reading, evidence }) => reading.kind !== 'select' || evidence !== 'bare-position')) return
  return answering(Object.fromEntries(left.map(({ id }, index) => [id, answerOf(replies[index]!.reading, '')!])))
}

/** "sorry, I meant the third one" is about the question before. "actually the third" may be, so the kit asks. */
function correcting(state: State, text: string, reply: Understanding, settings: Settings): Turn | undefined {
  const { questions, answers } = state.memory.series!
  const index = questions.findIndex(({ id }) => id === state.settled.at(-1)?.id)
  const previous = questions[index]
  const isFirstReply = state.transcript.at(-2)?.questionId !== state.question!.id
  const mayCorrect = reply.amends || (reply.reconsiders && isFirstReply)
  if (!previous || previous.id === state.question!.id || !Object.hasOwn(answers, previous.id) || !mayCorrect) return
  const { reading, cause } = readAgainst(previous, text, settings)
  if (reading.kind === 'other' && reply.amends) return answering({ [previous.id]: answerOf(reading, text)! })
  if (reading.kind === 'select' && !reply.amends) {
    const { optionId, rule, rest = null } = reading
    return { verdict: { kind: 'confirm', optionId, rule }, goesTo: index, guess: rest ? { text, rest } : undefined }
  }
  if (picks(reading)) return answering({ [previous.id]: answerOf(reading, text)! })
  if (reply.amends)
    return {
      verdict: { kind: 'ask', rule: 'previous-question', rest: reply.saysMore ? text : undefined },
      cause,
      goesTo: index,
    }
}

/** A pick from a question that is not the live one. Unless the reply `isFree` of the live one, it needs the header. */
function forAnotherQuestion(state: State, text: string, isFree: boolean, settings: Settings) {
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
function besideTheQuestions(state: State, text: string, reply: Understanding, settings: Settings): Turn | undefined {
  if (reply.reading.kind !== 'new-topic' || state.question!.optional) return
  const goesTo = state.memory.series!.questions.findIndex((it) => readAgainst(it, text, settings).namesHeader)
  if (goesTo >= 0 && !reply.asks) return { verdict: { kind: 'ask', rule: 'previous-question', rest: text }, goesTo }
  if (reply.asks) return { verdict: { kind: 'question', rule: 'question' } }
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
    forAnotherQuestion(state, text, isCorrection || !picks(reply.reading), settings) ??
    correcting(state, text, reply, settings) ??
    besideTheQuestions(state, text, reply, settings)
  )
}
