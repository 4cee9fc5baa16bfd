import type { AskedQuestion, SessionState as Session, TranscriptLine } from '../session/types'

/** One place in a list's exchange. */
export interface Step {
  key: string
  kind: 'person' | 'kit' | 'prompt' | 'pills'
  text: string
}

/** Whether the session's prompt is about this list. After an exit it is, though the list is no longer live. */
export function isPromptAbout(listId: string | undefined, { prompt, question, transcript }: Session) {
  if (!prompt) return false
  if (question) return question.id === listId
  const said = transcript.findLast(({ from }) => from === 'kit')
  return said?.questionId === listId && said?.text === prompt.text
}

/** Coming back to a list, the kit asks again with nothing in between. A line that answers the person is kept. */
const isAskedAgain = (line: TranscriptLine, at: number, lines: readonly TranscriptLine[]) =>
  line.asks && lines[at + 1]?.asks && (lines[at - 1]?.from !== 'person' || lines[at + 1]?.text === line.text)

function linesAbout(listId: string | undefined, question: AskedQuestion | null, session: Session) {
  const lines = session.transcript
    .filter(({ questionId, forwarded }) => questionId && questionId === listId && !forwarded)
    .filter((line, at, all) => !isAskedAgain(line, at, all))
  if (!question || lines.some(({ from }) => from === 'kit')) return lines
  // The session keeps only so many lines, and an old snapshot has none.
  const text = (isPromptAbout(listId, session) && session.prompt?.text) || question.text
  return text ? [{ at: 0, questionId: question.id, from: 'kit', text, asks: true } as const, ...lines] : lines
}

/**
 * A list's lines, the prompt and the pills, in order. The prompt takes the place of the line that has its words.
 *
 * The keys are such that React never moves the prompt's node, which would make it a new, silent live region: whatever
 * passes from one side of it to the other gets a new key.
 */
export function exchangeOf(listId: string | undefined, question: AskedQuestion | null, session: Session): Step[] {
  const lines = linesAbout(listId, question, session)
  const steps = lines.map(({ from, text }, at): Step => ({ key: String(at), kind: from, text }))

  // What the kit says of a pick may point at the pills "below".
  const hasPick = session.settled.some(({ id, selectedIds }) => id === listId && selectedIds.length > 0)
  const pillsAt = lines.findLastIndex(({ from, asks }) => (hasPick ? from === 'kit' : asks)) + 1
  const pills: Step = { key: 'pills', kind: 'pills', text: '' }
  if (question) steps.splice(pillsAt, 0, pills)

  const prompt: Step = { key: 'prompt', kind: 'prompt', text: session.prompt?.text ?? '' }
  const saidAt = isPromptAbout(listId, session) ? steps.findLastIndex(({ kind }) => kind === 'kit') : -1
  if (saidAt >= 0) steps[saidAt] = prompt
  else if (session.prompt) steps.push(prompt)
  else steps.splice(pillsAt, 0, prompt)

  const promptAt = steps.indexOf(prompt)
  return steps.map((step, at) => (at < promptAt ? { ...step, key: `${step.key} above` } : step))
}
