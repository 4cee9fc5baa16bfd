import type { State } from '../../session/state'

/** The person's line before the one that is being read. */
export const lastReplyIn = (transcript: State['transcript']) =>
  transcript.findLast(({ from, pending }) => from === 'person' && !pending)
