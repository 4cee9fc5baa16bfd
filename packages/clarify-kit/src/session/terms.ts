import { denying, hasExpired } from './approvals'
import { forwardOf, pickedBy } from './outcome'
import type { Reply } from './replies'
import { isOpen, type Settings, type State } from './state'
import type { Turn } from './turn'

/** A turn as its list's terms have it: none counts once that has expired, and talk denies a blocking approval. */
export function underTerms(state: State, turn: Turn, { time }: Settings, reply?: Reply): Turn {
  const question = turn.opens ?? turn.corrects ?? state.question
  if (hasExpired(question, time)) return { verdict: { kind: 'superseded', rule: 'late-answer' }, sends: reply?.text }
  const isSeen = !reply || (reply.seen.question?.id === question?.id && turn.verdict.kind !== 'superseded')
  const isTalk = question?.approval?.blocking && isOpen(state) && isSeen && !turn.corrects && !pickedBy(turn).length
  const words = isTalk && forwardOf(turn, reply?.text ?? '')
  return words ? denying(turn.verdict.rule, words) : turn
}
