import { limitsOf } from '../../question'
import type { Answer } from '../../session/form-types'
import { answerTo, isReviewed } from '../../session/series'
import { optionOf } from '../../session/state'
import { choiceIn } from './choice'
import { valueOf } from './field'
import { extraIn, noteOf, ownWordsOf } from './own-words'
import { textOf } from './parts'
import { say } from './say'
import type { Scene } from './scene'
import { claimsOf, isAddress, type Share } from './share'
import { hasTerm, isTerm, saysOnly, skips } from './terms'

/** What a share comes to. Without an answer its question is shown: with a lead, or a "Did you mean…?". */
export interface Result {
  readonly answer?: Answer
  readonly says?: string
  readonly suggestedId?: string
  /** Its words that are still the host's. */
  readonly unread?: string
}

/** In "change Drizzle to Prisma", the answer that stands only says what is to change. So it joins the address. */
function withOldAnswerAsAddress(share: Share, scene: Scene): [Share, Scene] {
  const { question, address } = share
  const tokens = share.parts.flat()
  const [old] = claimsOf(tokens, scene, question)
  const next = old && tokens[tokens.indexOf(old.tokens.at(-1)!) + 1]
  const replacedIds = answerTo(scene.series, question.id)?.optionIds.filter((id) => old?.optionIds.includes(id))
  const isReplaced =
    replacedIds?.length && next?.is.preposition && hasTerm(scene.said, 'change', tokens.slice(0, tokens.indexOf(next)))
  if (!isReplaced) return [share, scene]
  const widened = { question, tokens: [...(address?.tokens ?? []), ...old!.tokens], isFirm: true }
  return [
    { ...share, address: widened, replacedIds },
    { ...scene, claims: scene.claims.filter((it) => it !== old) },
  ]
}

function skipping({ question }: Share, { settings }: Scene): Result {
  return question.skippable ? { answer: { optionIds: [], skipped: true } } : { says: say('requiredLead', settings) }
}

/** "skip the extras", "the default for the port". */
function bySteering(share: Share, scene: Scene): Result | undefined {
  const { said } = scene
  const { defaultIds, input } = share.question
  const parts = share.parts.map((part) => part.filter((it) => !isAddress(it, share) && !isTerm(said, it, 'change')))
  // In "change the branch to next", "next" is the value.
  const isValue = input && hasTerm(said, 'change', share.parts.flat())
  if (!isValue && parts.some((part) => skips(said, part))) return skipping(share, scene)
  if (!saysOnly(said, 'default', parts.flat())) return
  if (defaultIds?.length) return { answer: { optionIds: [...defaultIds] } }
  if (input?.default) return { answer: { optionIds: [], other: input.default } }
}

function byChoice(share: Share, scene: Scene): Result | undefined {
  const { question } = share
  const choice = question.input ? undefined : choiceIn(share, scene)
  if (!choice) return
  const optionIds = [...choice.optionIds]
  const options = optionIds.map((id) => optionOf(question, id)!)
  const { min, max } = limitsOf(question)
  if (!optionIds.length && min) return skipping(share, scene)
  const isWithin = !question.multiple || (optionIds.length >= min && optionIds.length <= max)
  if (!isWithin || options.some(({ disabled }) => disabled)) return {}
  const isChecked = choice.isSure || (isReviewed(scene.series) && !options.some(({ confirm }) => confirm))
  if (isChecked && !options.some(({ confirm }) => confirm === 'always')) return { answer: { optionIds } }
  return question.multiple ? {} : { suggestedId: optionIds[0] }
}

/** Without a sign that they are meant as the answer, more words than these are a remark. */
const LONGEST_BARE_ANSWER = 2

function byOwnWords(share: Share, scene: Scene): Result {
  const { question, parts, isChange } = share
  const { input, allowOther } = question
  const own = ownWordsOf(share, scene)
  const words = textOf(scene.said, own)
  // A letter is an option that the list lacks, and a verb alone says what to do with the answer.
  const isValue = own.some(
    ({ content, key, is }) => content && (input || key.length > 1 || is.numbers) && !(is.destroys && own.length < 2),
  )
  if (!isValue) return {}
  const isMeant =
    isChange || (words.split(' ').length <= LONGEST_BARE_ANSWER && (input || !answerTo(scene.series, question.id)))
  if (isMeant && input) return valueOf(words, input, isReviewed(scene.series), scene.settings)
  if (isMeant && allowOther) return { answer: { optionIds: [], other: words } }
  return { unread: textOf(scene.said, parts.flat()) }
}

export function resultOf(given: Share, all: Scene): Result {
  const extra = extraIn(given, all)
  const ticks = extra && resultOf({ ...given, parts: given.parts.filter((part) => part !== extra) }, all).answer
  if (ticks && !ticks.other)
    return { answer: { ...ticks, other: textOf(all.said, extra.slice(extra[1]!.is.also ? 2 : 1)) } }

  const [share, scene] = withOldAnswerAsAddress(given, all)
  const isNamed = claimsOf(share.parts.flat(), scene, share.question).length > 0
  const result =
    (isNamed ? undefined : bySteering(share, scene)) ?? byChoice(share, scene) ?? (isNamed ? {} : undefined)
  if (!result) return byOwnWords(share, scene)
  const note = noteOf(share, scene)
  if (!note) return result
  return result.answer ? { answer: { ...result.answer, note } } : { ...result, unread: note }
}
