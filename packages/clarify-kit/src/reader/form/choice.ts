import { pickedBy } from '../../session/outcome'
import { answerTo } from '../../session/series'
import { optionOf } from '../../session/state'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { listOf } from '../turns/lists'
import { asRead } from './claims'
import { ownWordsOf } from './own-words'
import type { Part } from './parts'
import type { Scene } from './scene'
import { claimsOf, isAddress, readPart, unknownIn, type Share } from './share'
import { hasTerm, isTerm } from './terms'

/** The options that a share chooses. It is sure if the reader would have selected them by itself. */
interface Choice {
  readonly optionIds: readonly string[]
  readonly isSure: boolean
}

/** What the reader makes of the words on either side of the address, whose number is no position. */
function byReader(share: Share, scene: Scene): Choice | undefined {
  const { question, address } = share
  const tokens = share.parts.flat()
  const named = claimsOf(tokens, scene, question).flatMap((it) => it.tokens)
  const steers = (token: Token) =>
    !named.includes(token) && ((address?.isFirm && isAddress(token, share)) || isTerm(scene.said, token, 'change'))
  const answers = (token: Token) =>
    named.includes(token) || !(steers(token) || token.is.preposition || token.is.correction || token.is.and)
  const ends = (token: Token) => (answers(token) && !token.is.article) || token.key.length === 1
  const trimmed = (part: Part) => part.slice(Math.max(0, part.findIndex(answers)), part.findLastIndex(ends) + 1)

  const after = tokens.slice(tokens.findLastIndex(steers) + 1)
  const before = tokens.slice(0, Math.max(0, tokens.findIndex(steers)))
  for (const part of [after, before, address ? ownWordsOf(share, scene) : []].map(trimmed)) {
    if (!part.length) continue
    const { picks, reading, saysMore } = readPart(part, question, scene)
    if (picks) return { optionIds: pickedBy({ verdict: reading }), isSure: true }
    // With its question named, a bare letter or a slip is enough.
    if (reading.kind === 'confirm' && !saysMore && reading.rule !== 'refused-one-of-two')
      return { optionIds: [reading.optionId], isSure: !optionOf(question, reading.optionId)!.confirm }
  }
}

/** A yes or a no to a question that the share names: "no staging", "with breakfast", "no extras". */
function byPolarity(share: Share, scene: Scene): string[] | undefined {
  const { question, parts, isChange } = share
  const at = parts.findIndex((part) => part.some((token) => isAddress(token, share)))
  if (at < 0) return
  const words = parts.slice(0, at + 1).flat()
  const others = words.filter((token) => !isAddress(token, share))
  const has = tagsOf(others)
  const refuses = has.no || has.negation || has.except || has.none || has.untick
  if (question.multiple) return refuses && !unknownIn(words, share.address, scene).length ? [] : undefined

  const { roles } = listOf(asRead(question, scene.series), scene.settings).stakes
  const asksForIt = has.yes || has.tick || has.wants || hasTerm(scene.said, 'with', others)
  const isListed = !isChange && (has.and || has.action || has.picks)
  const role = refuses ? 'deny' : (asksForIt || isListed) && 'allow'
  const fitting = question.options.filter((_, option) => role && roles[option] === role)
  return fitting.length === 1 ? [fitting[0]!.id] : undefined
}

/** The one option that all of a share's names fit. Of "two dropped out, make it 4", only the change counts. */
function byName({ question, parts }: Share, scene: Scene): string[] | undefined {
  const changing = parts.findLast((part) => hasTerm(scene.said, 'change', part) && claimsOf(part, scene).length)
  const wanted = claimsOf(changing ?? parts.flat(), scene, question).filter(({ refusals }) => !refusals.length)
  const fitting = wanted[0]?.optionIds.filter((id) => wanted.every(({ optionIds }) => optionIds.includes(id)))
  return fitting?.length === 1 ? fitting : undefined
}

/** The options that a share's parts add and remove. A later part that says more only talks about its option. */
function signedIn(share: Share, scene: Scene) {
  const [added, removed]: [string[], string[]] = [[], [...(share.replacedIds ?? [])]]
  let removes = false
  for (const part of share.parts) {
    const claims = claimsOf(part, scene, share.question)
    const free = part.filter((token) => !claims.some(({ tokens }) => tokens.includes(token)))
    // "remove olives and ham" removes both.
    if (free.some(({ is }) => !is.and && !is.article))
      removes = !!tagsOf(free).untick || hasTerm(scene.said, 'remove', free)
    const isTalk = added.length > 0 && unknownIn(part, share.address, scene).length > 0
    for (const { optionIds, refusals } of claims.filter(({ optionIds }) => optionIds.length === 1)) {
      if (removes || refusals.length) removed.push(...optionIds)
      else if (!isTalk) added.push(...optionIds)
    }
  }
  return { added, removed }
}

/** The ticks after a share. It adds to an earlier answer, unless it says that it replaces that. */
function ticked(share: Share, read: Choice | undefined, scene: Scene) {
  const { question, parts, isChange, replacedIds } = share
  const earlier = answerTo(scene.series, question.id)?.optionIds ?? []
  const { added, removed } = signedIn(share, scene)
  if (!read && !added.length && !removed.length) return
  const has = tagsOf(parts.flat())
  // To the reader, "remove lint" names what is to be ticked.
  const named = read && !(earlier.length && removed.length && !has.all) ? read.optionIds : added
  const adds = !named.length || replacedIds || has.also || has.too || has.tick || !(isChange || has.only)
  const isTicked = (id: string) => (named.includes(id) || (adds && earlier.includes(id))) && !removed.includes(id)
  return question.options.map(({ id }) => id).filter(isTicked)
}

export function choiceIn(share: Share, scene: Scene): Choice | undefined {
  const { question, parts } = share
  const claims = claimsOf(parts.flat(), scene, question)
  const read = byReader(share, scene)
  const byWords = () => (claims.length ? byName(share, scene) : byPolarity(share, scene))
  const optionIds = question.multiple
    ? (ticked(share, read, scene) ?? byPolarity(share, scene))
    : (read?.optionIds ?? byWords())
  // Part of a name may also fit an option that is not loaded.
  const isPartlyNamed = (id: string) => {
    const naming = claims.filter((claim) => claim.optionIds.includes(id))
    return naming.length > 0 && !naming.some(({ isWhole }) => isWhole)
  }
  if (question.cursor && optionIds?.some(isPartlyNamed)) return
  return optionIds && { optionIds, isSure: !!read?.isSure }
}
