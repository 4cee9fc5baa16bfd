import { MAX_INPUT_LENGTH } from '../../protocol/limits'
import { normalize } from '../../text/fold'
import type { Settings, State } from '../state'
import { afterPick } from './after-pick'
import { whileAsking } from './asking'
import { answerLocally, chatOf } from './chat'
import { turnOfControl } from './click'
import { comingBack } from './coming-back'
import { whileConfirming } from './confirming'
import { readAgainst } from './lists'
import { whileRefining } from './refining'
import { scopeCue } from './scope-cue'
import type { Turn } from './types'

const pass = (rule: string): Turn => ({ verdict: { kind: 'pass', rule } })
const NOTHING_OPEN: Turn = { ...pass('nothing-open'), cause: 'nothing-open' }

/** What typed text comes to, given where the conversation stands. */
export function turnOfReply(state: State, text: string, settings: Settings, newId: () => string): Turn {
  const { status, question, suggestedIds } = state
  if (!text.trim()) return pass('blank')
  if (text.length > MAX_INPUT_LENGTH) return pass('too-long')
  const done = state.controls.find(({ id, label }) => id === 'done' && normalize(label) === normalize(text.trim()))
  if (done) return turnOfControl(state, done.id)

  const reply = question && readAgainst(question, text, settings)
  const isOpen = reply && status !== 'selected'
  if (reply?.cause === 'slash-command') return isOpen ? pass('slash-command') : NOTHING_OPEN
  if (settings.offMenu === false && !reply?.isExact) return isOpen ? pass('off-menu') : NOTHING_OPEN

  const scoped = reply?.isExact ? undefined : scopeCue(text, settings, newId)
  if (scoped) return scoped
  if (!isOpen) {
    return (
      comingBack(state, text, settings) ??
      (reply ? afterPick(state, reply, settings) : undefined) ??
      answerLocally(text, chatOf(state, settings), settings) ??
      NOTHING_OPEN
    )
  }
  const awaitsYes = status === 'confirming' || suggestedIds.length === 1
  return (
    (awaitsYes ? whileConfirming(state, text, reply, settings) : undefined) ??
    (status === 'refining' ? whileRefining(state, text, reply, settings) : undefined) ??
    whileAsking(state, text, reply, settings)
  )
}
