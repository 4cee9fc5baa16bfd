import { MAX_INPUT_LENGTH } from '../../model/protocol/limits'
import type { Reply } from '../../session/replies'
import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { readBare, readInView } from '../turns/lists'
import { read as readInList } from '../turns/read'
import { steering } from '../turns/steering'
import type { Understanding } from '../understand'
import { acrossQuestions } from './across'
import { atReview } from './at-review'
import { asRead } from './claims'
import { inField } from './in-field'
import { keepingForm } from './keeping'
import { sceneOf } from './scene'
import { steeringForm } from './steering'
import { saidIn, type Said } from './terms'
import { byLetters, withTicksTaken } from './ticks'

const isYesOrNo = ({ saysMore, agrees, declines, cause, reading }: Understanding) =>
  !saysMore && (agrees || declines || cause === 'bare-no' || reading.kind === 'confirm-exit')

/** It has no word left that could speak to another question, so the others need not be read. */
const isBarePick = ({ picks, evidence, saysMore, corrects, named, reply }: Understanding, { terms }: Said) =>
  picks && evidence !== 'loose' && named.length === 1 && !saysMore && !corrects && !terms.size && !reply.has.askedNoun

const namesOption = ({ reply: { references, words } }: Understanding) =>
  references.some(({ form, strength }) => form === 'name' && strength !== 'slight') &&
  words.some(({ hits, content }) => hits.length && content)

/** What typed text comes to in a form, a field, or a list with defaults. */
export function readInForm(reply: Reply, given: State, all: Settings): Turn {
  const { text } = reply
  const { series } = given.memory
  const question = asRead(given.question!, series)
  const { input, review } = question
  const state = { ...given, question }
  // A scope's list would end the form, so its cue is left to the host.
  const settings = series ? { ...all, scopes: undefined } : all
  const inList = () => keepingForm(readInList(reply, state, settings), text, state, settings)
  const inQuestion = () => (input ? inField(text, state, settings) : inList())
  if (text.length > MAX_INPUT_LENGTH) return inQuestion()

  const own = readInView(state, text, settings)
  if (state.confirming && isYesOrNo(readBare(text, settings))) return inList()
  if (!input && !review && (own.evidence === 'literal' || settings.offMenu === false)) return inList()
  const steered = steering(state, text, settings)
  if (steered && steered.verdict.kind !== 'submit') return steered

  const said = saidIn(text, settings)
  const across = () =>
    series ? withTicksTaken(acrossQuestions(state, sceneOf(said, series, settings, state)), state) : undefined
  if (review) return atReview(said, reply, state, settings, across)
  const lettered = byLetters(said, state)
  if (lettered || isBarePick(own, said)) return lettered ?? inList()
  return across() ?? (namesOption(own) ? undefined : steeringForm(said, state, settings)) ?? inQuestion()
}
