import { read } from '../../interpret/interpret'
import { exactOrPosition } from '../../interpret/policies'
import { MAX_INPUT_LENGTH } from '../../protocol/limits'
import { normalize } from '../../text/fold'
import type { Settings, State } from '../state'
import { afterPick } from './after-pick'
import { whileAsking } from './asking'
import { answerLocally, chatOf } from './chat'
import { verdictOfControl } from './click'
import { comingBack } from './coming-back'
import { whileConfirming } from './confirming'
import { whileRefining } from './refining'
import { replyTo } from './reply-to'
import { scopeCue } from './scope-cue'
import type { Turn } from './types'

const pass = (rule: string): Turn => ({ verdict: { kind: 'pass', rule } })

/** What typed text comes to, given where the conversation stands. */
export function turnOfReply(state: State, text: string, settings: Settings, newId: () => string): Turn {
  const { status, question, suggestedIds } = state
  if (!text.trim()) return pass('blank')
  if (text.length > MAX_INPUT_LENGTH) return pass('too-long')
  const done = state.controls.find(({ id, label }) => id === 'done' && normalize(label) === normalize(text.trim()))
  if (done) return { verdict: verdictOfControl(state, done.id) }

  const reply = question && replyTo(question, text, settings)
  const reading = reply && read(reply)
  const isExact =
    reading?.kind.startsWith('select') &&
    (reading.rule === 'exact-label' ||
      (reply!.matches[0] && reply!.matches.every((it) => exactOrPosition.includes(it.evidence))))
  const isOpen = reply && reading && status !== 'selected'
  if (settings.offMenu === false && !isExact) return pass(isOpen ? 'off-menu' : 'nothing-open')

  const scoped = !isExact && scopeCue(text, settings, newId)
  if (scoped) return scoped
  if (!isOpen) {
    return (
      comingBack(state, text, settings) ??
      ((reply && reading && afterPick(state, reply, reading, settings)) || undefined) ??
      answerLocally(text, chatOf(state, settings), settings) ??
      pass('nothing-open')
    )
  }
  const awaitsYes = status === 'confirming' || suggestedIds.length === 1
  return (
    (awaitsYes && whileConfirming(state, reply, reading, settings)) ||
    (status === 'refining' && whileRefining(state, reply, reading, settings)) ||
    whileAsking(state, reply, reading, settings)
  )
}
