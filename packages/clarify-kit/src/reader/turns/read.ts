import { MAX_INPUT_LENGTH } from '../../model/protocol/limits'
import { pickedBy } from '../../session/outcome'
import type { Reply } from '../../session/replies'
import { isOpen, type Settings, type State } from '../../session/state'
import { pass, showing, type Turn } from '../../session/turn'
import type { Understanding } from '../understand'
import { afterPick, correctingLapsedPick } from './after-pick'
import { allows, deciding } from './approval'
import { whileAsking } from './asking'
import { answerLocally, chatOf } from './chat'
import { comingBack } from './coming-back'
import { whileConfirming } from './confirming'
import { forEarlierPick, whileAmending } from './earlier-pick'
import { holdingWords } from './held-words'
import { actIdsOf, readBare, readInView } from './lists'
import { whileRefining } from './refining'
import { scopeCue } from './scope-cue'
import { steering } from './steering'
import { takingBack } from './taking-back'
import { withTicks } from './ticks'
import { withWayOut } from './unread'
import { forUnseenList } from './unseen'

const NOTHING_OPEN: Turn = { ...pass('nothing-open'), cause: 'nothing-open' }

function withNothingOpen(state: State, text: string, settings: Settings): Turn {
  const reply = state.question ? readInView(state, text, settings) : undefined
  if (reply?.cause === 'slash-command' || (settings.offMenu === false && !reply?.isExact)) return NOTHING_OPEN
  return (
    (reply?.isExact ? undefined : scopeCue(text, settings)) ??
    comingBack(state, text, settings) ??
    (reply ? afterPick(state, text, reply, settings) : correctingLapsedPick(state, text, settings)) ??
    answerLocally(text, chatOf(state, settings), settings) ??
    NOTHING_OPEN
  )
}

/** A reply to the open list. It answers a prompt only if that was on screen when it was typed. */
function answering(state: State, text: string, reply: Understanding, isPromptSeen: boolean, settings: Settings) {
  const { status, suggestedIds, amending } = state
  const awaitsYes = isPromptSeen && (status === 'confirming' || suggestedIds.length === 1)
  return (
    (isPromptSeen && amending ? whileAmending(state, text, settings) : undefined) ??
    forEarlierPick(state, text, reply, settings) ??
    (awaitsYes ? whileConfirming(state, text, reply, settings) : undefined) ??
    (isPromptSeen && status === 'refining' ? whileRefining(state, text, reply, settings) : undefined) ??
    withTicks(state, text, reply) ??
    withWayOut(whileAsking(state, text, reply, settings), text, state, settings)
  )
}

/** Once the host has spoken, a yes that names nothing may be meant for the host. */
function isYesToAnAct({ question }: State, text: string, turn: Turn, settings: Settings) {
  const takesAct = actIdsOf(question!, settings).some((id) => pickedBy(turn).includes(id))
  return takesAct && readBare(text, settings).isBareYes
}

function withListOpen(state: State, { text, seen, isSudden }: Reply, settings: Settings): Turn {
  const view = seen.memory.narrowedIds === state.memory.narrowedIds ? state : { ...state, memory: seen.memory }
  const reply = readInView(view, text, settings)
  const steered = reply.evidence === 'literal' ? undefined : steering(state, text, settings)
  if (steered) return steered
  if (reply.cause === 'slash-command') return pass('slash-command')
  if (settings.offMenu === false && !reply.isExact) return pass('off-menu')
  const { approval } = state.question!
  const scoped = reply.isExact || approval ? undefined : scopeCue(text, settings)
  if (scoped) return scoped

  const answer = answering(state, text, reply, state.prompt === seen.prompt, settings)
  const turn = approval ? deciding(answer, state, text, reply, settings) : answer
  const mayBeForAnother =
    (approval && isSudden && allows(pickedBy(turn)[0])) ||
    (state.memory.hostSpoke && isYesToAnAct(state, text, turn, settings))
  if (turn.corrects || !mayBeForAnother) return turn
  const [optionId] = state.suggestedIds
  if (state.confirming !== 'pick') return showing('asked-again')
  return {
    verdict: { kind: 'confirm', optionId: optionId!, rule: 'asked-again' },
    guess: state.memory.guess ?? undefined,
  }
}

/** What typed text comes to, given where the conversation stands, and what the person saw when they typed it. */
export function read(reply: Reply, state: State, settings: Settings): Turn {
  const { text, seen, questionId } = reply
  const { question } = state
  const late: Turn = { verdict: { kind: 'superseded', rule: 'other-list' }, sends: text }
  if (questionId !== undefined && questionId !== question?.id) return late
  if (text.length > MAX_INPUT_LENGTH) return pass('too-long')
  const isUnseen = !!question && question.id !== seen.question?.id
  if (isOpen(state)) {
    if (isUnseen) return forUnseenList(state, text, seen, settings)
    const turn = takingBack(withListOpen(state, reply, settings), state, text, settings)
    return question!.approval ? holdingWords(turn, state, text, settings) : turn
  }
  const turn = isUnseen ? pass('nothing-open') : withNothingOpen(state, text, settings)
  return questionId !== undefined && turn === NOTHING_OPEN ? late : turn
}
