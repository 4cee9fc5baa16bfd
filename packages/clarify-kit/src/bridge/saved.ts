import type { ClarifyToolOutput } from './contract'

// What the bridge leaves with the host's calls and messages. Hosts store it, so a field keeps its meaning for good.

/** The ids of the chosen options, by question id. */
export type Picks = Readonly<Record<string, readonly string[]>>

export interface Line {
  /** When it was said. No two lines have the same. */
  at: number
  from: 'person' | 'kit'
  text: string
  /** The list that was live once the kit had said it. */
  questionId?: string
  /** The id of the message that it stands after. With none, it stands at its call. */
  after?: string
}

/** Kept with a call. */
export interface Saved {
  lines: readonly Line[]
  /** A result that waits for the answer to a parallel call. */
  result?: ClarifyToolOutput
  /** A list that is still open, from `packSession`. */
  session?: string
  /** How many user messages had followed the call. After more, `session` is out of date. */
  turns?: number
}

/** Kept with a user message. */
export interface Memo {
  /** What to show in place of its text. */
  lines?: readonly Line[]
  /** The picks that its text tells the agent. */
  picks?: Picks
}

const isLine = (line: Partial<Line> | null) =>
  typeof line?.at === 'number' && typeof line.text === 'string' && (line.from === 'person' || line.from === 'kit')

const readLines = (lines: unknown) => (Array.isArray(lines) ? (lines.filter(isLine) as Line[]) : undefined)

/** A result, if it is one of the kit's. A chat library may write one of its own, such as an error. */
export const readResult = (result: unknown) =>
  typeof Object(result).status === 'string' ? (result as ClarifyToolOutput) : undefined

/** Whatever is broken is left out, since the calls and results alone are enough to go on. */
export function readSaved(saved: unknown): Saved {
  const { lines, result, session, turns } = Object(saved) as Record<string, unknown>
  return {
    lines: readLines(lines) ?? [],
    result: readResult(result),
    session: typeof session === 'string' ? session : undefined,
    turns: typeof turns === 'number' ? turns : undefined,
  }
}

export function readMemo(memo: unknown): Memo {
  const { lines, picks } = Object(memo) as Record<string, unknown>
  const lists = Object.entries(Object(picks) as Picks).filter(([, ids]) => Array.isArray(ids))
  return { lines: readLines(lines), picks: Object.fromEntries(lists) }
}
