import { MAX_INPUT_LENGTH } from '../../model/protocol/limits'
import { answerTo, withAnswers } from '../../session/series'
import type { Series, Settings } from '../../session/state'
import type { AskedQuestion } from '../../session/types'
import { resultOf } from './answer'
import type { Claim } from './claims'
import { sceneOf, type Scene } from './scene'
import { claimsOf, readPart } from './share'
import { shareOut } from './share-out'
import { saidIn } from './terms'

/** "the blender works, the toaster doesn't" names two options. "not the blender, the toaster" says which is meant. */
function isInDoubt(question: AskedQuestion, scene: Scene) {
  const { tokens } = scene.said
  const isRuledOut = ({ refusals, tokens }: Claim) => refusals.some(({ at }) => at <= tokens[0]!.at)
  const [first, ...others] = claimsOf(tokens, scene, question).filter((claim) => !isRuledOut(claim))
  const namesTwo = others.some(({ optionIds }) => !optionIds.some((id) => first!.optionIds.includes(id)))
  const isSettled = question.picksBy === 'mention' && readPart(tokens, question, scene).picks
  return namesTwo && !question.multiple && !isSettled
}

/** The form with the options that `from` has named. The host has that text already, so none of it is a note. */
export function inAdvance(given: Series, from: string, settings: Settings): Series {
  if (from.length > MAX_INPUT_LENGTH) return given
  const series = { ...given, review: true }
  const scene = sceneOf(saidIn(from, settings), series, settings)
  const entries = shareOut(scene).shares.flatMap((share) => {
    const { id, input } = share.question
    const { optionIds = [], other } = resultOf(share, scene).answer ?? {}
    if (answerTo(given, id) || isInDoubt(share.question, scene)) return []
    if (input && other) return [[id, { optionIds, other }] as const]
    return optionIds.length ? [[id, { optionIds }] as const] : []
  })
  return entries.length ? withAnswers(series, Object.fromEntries(entries)) : given
}
