import type { Series, Settings } from '../../session/state'
import type { Answers, AskedQuestion } from '../../session/types'
import { answerOf, type Answer } from '../../session/series'
import { answering, questionPickedBy } from './answers'
import { readAgainst } from './lists'

/** Among several answers a bare letter is sure, whether or not the pills show one. */
const readPart = (question: AskedQuestion, text: string, settings: Settings) =>
  readAgainst({ ...question, markers: question.markers ?? 'letters' }, text, settings)

/** "1a 2c", or "1. SQLite 2. my own way". What cannot be read of it goes to the host, and is asked again. */
export function byNumber(
  questions: readonly AskedQuestion[],
  parts: { number: number; text: string }[],
  settings: Settings,
) {
  const answers: Answers = {}
  const unused: string[] = []
  for (const { number, text } of parts) {
    const question = questions[number - 1]!
    const { reading, saysMore } = readPart(question, text, settings)
    const answer = answerOf(reading, text)
    if (answer) answers[question.id] = answer
    else if (saysMore && text.length > 1) unused.push(text)
  }
  return Object.keys(answers).length ? answering(answers, unused) : undefined
}

/** "SQLite and Prisma": each part picks from a question. Parts after those are a note on the last. */
export function byName(
  { questions, answers: given }: Series,
  parts: { text: string; onward: string }[],
  settings: Settings,
) {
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
export function inOrder(left: readonly AskedQuestion[], parts: { text: string }[], settings: Settings) {
  if (parts.length !== left.length || left.some(({ multiple }) => multiple)) return
  const replies = left.map((question, index) => readPart(question, parts[index]!.text, settings))
  if (replies.some(({ reading, evidence }) => reading.kind !== 'select' || evidence !== 'bare-position')) return
  return answering(Object.fromEntries(left.map(({ id }, index) => [id, answerOf(replies[index]!.reading, '')!])))
}
