import type { Settings } from '../../session/state'
import type { Answers, AskedQuestion } from '../../session/types'
import { readAgainst } from './lists'
import type { Turn } from '../../session/turn'

export function answering(answers: Answers, unused: string[] = []): Turn {
  return { verdict: { kind: 'ask', rule: 'several-questions' }, answers, unused: unused.join('\n') || undefined }
}

/** The one question that some words pick from, by a name or under its header, and their reading there. */
export function questionPickedBy(text: string, questions: readonly AskedQuestion[], settings: Settings) {
  const readings = questions.map((question) => ({ question, reply: readAgainst(question, text, settings) }))
  const picked = readings.filter(({ reply }) => reply.picks && (reply.isByName || reply.namesHeader))
  const titled = picked.filter(({ reply }) => reply.namesHeader)
  const fitting = titled.length ? titled : picked
  return fitting.length === 1 ? fitting[0] : undefined
}
