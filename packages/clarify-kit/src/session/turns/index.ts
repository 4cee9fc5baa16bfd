import { MAX_INPUT_LENGTH } from '../../model/protocol/limits'
import type { Settings, State } from '../state'
import { afterPick, correctingLapsedPick } from './after-pick'
import { whileAsking } from './asking'
import { answerLocally, chatOf } from './chat'
import { comingBack } from './coming-back'
import { whileConfirming } from './confirming'
import { readInView } from './lists'
import { whileRefining } from './refining'
import { scopeCue } from './scope-cue'
import { acrossQuestions } from './series'
import { steering } from './steering'
import { withTicks } from './ticks'
import type { Turn } from './types'

const pass = (rule: string): Turn => ({ verdict: { kind: 'pass', rule } })
const NOTHING_OPEN: Turn = { ...pass('nothing-open'), cause: 'nothing-open' }

/**
 * What typed text comes to, given where the conversation stands. `seen` is how it stood when the text was sent, which
 * differs after two quick replies. A reply never answers a prompt or a list that was not yet on screen.
 */
export function turnOfReply(state: State, text: string, settings: Settings, seen: State): Turn {
  const { status, question, suggestedIds } = state
  if (!text.trim()) return pass('blank')
  if (text.length > MAX_INPUT_LENGTH) return pass('too-long')
  if (question && question.id !== seen.question?.id) return pass('nothing-open')

  const reply = question
    ? readInView(
        { ...state, memory: seen.memory.narrowedIds === state.memory.narrowedIds ? state.memory : seen.memory },
        text,
        settings,
      )
    : undefined
  const isOpen = reply && status !== 'selected'
  const steered = isOpen && reply.evidence !== 'literal' ? steering(state, text, settings) : undefined
  if (steered) return steered
  if (reply?.cause === 'slash-command') return isOpen ? pass('slash-command') : NOTHING_OPEN
  if (settings.offMenu === false && !reply?.isExact) return isOpen ? pass('off-menu') : NOTHING_OPEN

  const scoped = reply?.isExact ? undefined : scopeCue(text, settings)
  if (scoped) return scoped
  if (!isOpen) {
    return (
      comingBack(state, text, settings) ??
      (reply ? afterPick(state, reply, settings) : correctingLapsedPick(state, text, settings)) ??
      answerLocally(text, chatOf(state, settings), settings) ??
      NOTHING_OPEN
    )
  }
  const isPromptSeen = state.prompt === seen.prompt
  const awaitsYes = isPromptSeen && (status === 'confirming' || suggestedIds.length === 1)
  return (
    (awaitsYes ? whileConfirming(state, text, reply, settings) : undefined) ??
    (isPromptSeen && status === 'refining' ? whileRefining(state, text, reply, settings) : undefined) ??
    acrossQuestions(state, text, reply, settings) ??
    withTicks(state, text, reply) ??
    whileAsking(state, text, reply, settings)
  )
}
