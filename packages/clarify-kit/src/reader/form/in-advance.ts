import { MAX_INPUT_LENGTH } from '../../model/protocol/limits'
import { answerTo, withAnswers } from '../../session/series'
import type { Series, Settings } from '../../session/state'
import { resultOf } from './answer'
import { sceneOf } from './scene'
import { shareOut } from './share-out'
import { saidIn } from './terms'

/** The form with the options that `from` has named. The host has that text already, so none of it is a note. */
export function inAdvance(given: Series, from: string, settings: Settings): Series {
  if (from.length > MAX_INPUT_LENGTH) return given
  const series = { ...given, review: true }
  const scene = sceneOf(saidIn(from, settings), series, settings)
  const entries = shareOut(scene).shares.flatMap((share) => {
    const { id } = share.question
    const result = resultOf(share, scene)
    if (!('answer' in result) || answerTo(given, id)) return []
    const { optionIds, other } = result.answer
    const isValue = other && share.question.input && share.address
    return optionIds.length || isValue ? [[id, isValue ? { optionIds, other } : { optionIds }] as const] : []
  })
  return entries.length ? withAnswers(series, Object.fromEntries(entries)) : given
}
