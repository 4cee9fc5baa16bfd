import { isOpen, type State } from './state'
import type { AskedQuestion, Outcome, TranscriptLine } from './types'

type Transcript = readonly TranscriptLine[]

type Said = Pick<TranscriptLine, 'text' | 'at'>

/** A session that runs for days must not grow, so older lines are forgotten, and sooner the pills under them. */
const MOST_LINES = 500
const MOST_LISTS = 20

function lineOf({ question, forward }: Outcome, { text, at }: Said): TranscriptLine {
  const about = question && { questionId: question.id }
  return { at, ...about, from: 'person', text, ...(forward === text && { forwarded: true }) }
}

/** Adds a line at its time, in place of any that has the same. */
export const withLine = (transcript: Transcript, line: TranscriptLine): Transcript =>
  [...transcript.filter((it) => it.at !== line.at), line].sort((a, b) => a.at - b.at).slice(-MOST_LINES)

/** A list's pills stand under the kit's last words about it, so the lines before those give them up. */
function makingRoomFor({ id }: AskedQuestion, transcript: Transcript): Transcript {
  const others = transcript.filter(({ question }) => question && question.id !== id)
  const oldest = others.at(-MOST_LISTS)
  return transcript.map((line) =>
    line.question?.id === id || line === oldest ? { ...line, question: undefined } : line,
  )
}

/** The transcript after a turn, and the lines that the turn has added. */
export function withLines(
  before: State,
  after: State,
  outcome: Outcome | undefined,
  reply: Said | undefined,
  stamp: () => number,
) {
  const lines: TranscriptLine[] = []
  let { transcript } = before
  // A click shows on its pill, so only one that leaves or rejects the list is a line.
  if (outcome && (reply?.text || outcome.kind === 'exit' || outcome.kind === 'reject-list')) {
    lines.push(lineOf(outcome, reply ?? { text: outcome.text, at: stamp() }))
  }

  const { prompt } = after
  const question = after.amending?.question ?? after.question
  if (prompt && prompt !== before.prompt) {
    const about = question ?? outcome?.question
    const said = {
      ...(about && { questionId: about.id }),
      from: 'kit',
      text: prompt.text,
      ...(isOpen(after) && { asks: true }),
      ...(question && { question }),
    } as const
    // A page turned by a click, or a list that the host updates, is the same question still.
    const isRestated = !lines.length && before.question?.id === question?.id && (!outcome || outcome.kind === 'ask')
    const restated = isRestated ? transcript.findLast((line) => line.question?.id === question?.id) : undefined
    if (question) transcript = makingRoomFor(question, transcript)
    if (restated) transcript = withLine(transcript, { at: restated.at, ...said })
    else lines.push({ at: stamp(), ...said })
  }
  return { transcript: lines.reduce(withLine, transcript), lines }
}
