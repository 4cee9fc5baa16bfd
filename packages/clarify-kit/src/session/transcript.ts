import type { State } from './state'
import type { Outcome, TranscriptLine } from './types'

/** A session that runs for days must not grow, so older lines are forgotten. */
const MOST_LINES = 500

/** The state, with the person's words and the kit's new prompt added to its transcript. */
export function withLines(before: State, after: State, outcome?: Outcome): State {
  const lines = [...before.transcript]
  const about = outcome?.question
  if (about && outcome.source === 'typed') {
    const isForwarded = outcome.forward === outcome.text
    lines.push({ questionId: about.id, from: 'person', text: outcome.text, ...(isForwarded && { forwarded: true }) })
  }

  const { prompt, status } = after
  const questionId = (after.question ?? about)?.id
  if (prompt && prompt !== before.prompt && questionId !== undefined) {
    const asks = status !== 'idle' && status !== 'selected'
    const line: TranscriptLine = { questionId, from: 'kit', text: prompt.text, ...(asks && { asks }) }
    // A page turned by a click, or a list that the host updates, is the same question still.
    const last = lines.at(-1)
    const isRestated = asks && last?.asks && last.questionId === questionId
    lines.splice(isRestated ? -1 : lines.length, 1, line)
  }
  return { ...after, transcript: lines.slice(-MOST_LINES) }
}
