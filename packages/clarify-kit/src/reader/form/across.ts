import type { State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { resultOf } from './answer'
import { turnOf, type Read } from './answering'
import { forEarlier } from './earlier'
import { forAll } from './for-all'
import { extraIn } from './own-words'
import { followsColon, textOf } from './parts'
import type { Scene } from './scene'
import { claimsOf, isAddress, readPart, unknownIn } from './share'
import { shareOut } from './share-out'
import { hasTerm, isTerm } from './terms'

// A reply that answers several questions, or another than the open one.

/** A header or a name in passing counts for nothing. Alone, a header asks for its question. */
function counts(share: Read, { said }: Scene) {
  const isBare = share.parts
    .flat()
    .every((it) => isAddress(it, share) || it.is.article || it.is.polite || isTerm(said, it, 'question'))
  return share.answer || share.says || share.suggestedId || share.isChange || (share.address && isBare)
}

/** A field takes any words. So a line is for another question only if it says so, or does nothing but pick from it. */
function leavesField(share: Read, scene: Scene) {
  const { address, parts, answer, isChange } = share
  const { said } = scene
  const tokens = parts.flat()
  const afterAddress = address && tokens[tokens.indexOf(address.tokens.at(-1)!) + 1]
  const saysSo = followsColon(afterAddress) || hasTerm(said, 'change') || tokens.some(({ is }) => is.correction)
  const isBare = !unknownIn(tokens, address, scene).some(({ key }) => key.length > 1)
  if (said.text.trim().includes('\n')) return false
  return (address?.isFirm && saysSo) || (isBare && (answer ? isChange || answer.skipped : hasTerm(said, 'previous')))
}

/** Whether a reply that is only for the open question needs its header or number to be read: "no staging", "Q3: b". */
function needsAddress(share: Read, { selectedIds }: State, scene: Scene) {
  const { question, address, answer, says, parts } = share
  if (extraIn(share, scene) && !selectedIds.length) return true
  if (address?.isFirm) return answer || says
  const isRead = claimsOf(parts.flat(), scene).length || readPart(scene.said.tokens, question, scene).picks
  return address && !question.input && !isRead && (says || (answer && !answer.other))
}

export function acrossQuestions(state: State, scene: Scene): Turn | undefined {
  const { said, current } = scene
  const all = forAll(scene)
  if (all) return all
  const { shares, forHost } = shareOut(scene)
  const reads = shares.map((share): Read => ({ ...share, ...resultOf(share, scene) }))
  const own = reads.find(({ question }) => question === current)
  const others = reads.filter((it) => it !== own && counts(it, scene))
  const isForOthers = current?.input ? others[0] && leavesField(others[0], scene) : others.length > 0
  if (isForOthers || (own && reads.length === 1 && needsAddress(own, state, scene)))
    return turnOf(reads, scene, textOf(said, forHost))
  return current && claimsOf(said.tokens, scene, current).length ? undefined : forEarlier(state, scene)
}
