import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { normalize } from '../text/fold'

/** With these the kit has understood the reply, and has something to say to it. */
const UNDERSTOOD: readonly Turn['cause'][] = ['disabled', 'limits', 'past-end', 'no-fit']

const wordsOf = (text: string) => normalize(text).replace(/[\s\p{P}]+/gu, '')

/** Nothing is kept against the person's will: what the kit cannot use, it forwards or offers to. */
export function withWayOut(turn: Turn, text: string, { memory, question }: State, settings: Settings): Turn {
  const { verdict, cause, isMiss } = turn
  if (settings.unread === 'forward') {
    const fitsNothing = verdict.rule === 'no-overlap' && verdict.kind === 'new-topic' && !question!.optional
    const isUnread = fitsNothing || verdict.kind === 'give-up' || (isMiss && !UNDERSTOOD.includes(cause))
    if (isUnread) return { verdict: { kind: 'remark', rule: 'unread' }, consult: turn.consult }
  }
  if (!isMiss) return turn
  // A request of its own has been forwarded already.
  const unread = (verdict.rest ? text.replace(verdict.rest, '') : text).trim()
  const isRepeated = memory.unused !== null && wordsOf(memory.unused) === wordsOf(unread)
  const insists = isRepeated && verdict.kind === 'unclear' && cause !== 'noise'
  return insists ? { ...turn, insists } : { ...turn, unread: unread || undefined }
}
