import { limitsOf } from '../../question'
import type { Answer } from '../../session/form-types'
import { answerOf, answerTo, isReviewed } from '../../session/series'
import { optionOf } from '../../session/state'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { listOf } from '../turns/lists'
import type { Scene } from './address'
import { asRead } from './claims'
import { valueOf } from './field'
import { textOf, type Part } from './parts'
import { claimsOf, isIdle, readPart, type Share } from './share-out'
import { hasTerm, isTerm, saysOnly, skips } from './terms'

/** What a share of a reply comes to: an answer, or else what the kit says as it shows that question. */
export type Result = { answer: Answer } | { says?: string; optionId?: string; isRequired?: boolean; unread?: string }

const isAddress = (token: Token, { address }: Share) => !!address?.tokens.includes(token)

/** The words after the address and what leads up to them: the "MariaDB" of "change the database to MariaDB". */
export function ownWordsOf(share: Share, scene: Scene): Part {
  const tokens = share.parts.flat()
  const isLead = (token: Token) => {
    const { is, key } = token
    return isAddress(token, share) || isIdle(token, scene) || isTerm(scene.said, token, 'question') || key === '=' ||
      (!token.content && !!(is.preposition || is.article || is.pronoun || is.speaker || is.auxiliary || is.choose || is.wish || is.one))
  }
  const addressAt = tokens.findLastIndex((token) => isAddress(token, share))
  const afterColon = /[:=]/.test(tokens[addressAt + 1]?.gap ?? '') ? addressAt + 1 : -1
  const start = afterColon > 0 ? afterColon : tokens.findIndex((token) => !isLead(token))
  // In "MariaDB for the database" the address comes last.
  const own = start < 0 ? [] : tokens.slice(start, start < addressAt ? tokens.findIndex((it) => isAddress(it, share)) : undefined)
  const isTrailing = (token: Token) => token.is.polite || token.is.correction || (start < addressAt && isLead(token))
  return own.slice(0, own.findLastIndex((token) => !isTrailing(token)) + 1)
}

/** A yes or a no to a question that its header names: "no staging", "with breakfast". */
function byPolarity(share: Share, scene: Scene): string[] | undefined {
  const { question, address, parts } = share
  const part = parts.find((it) => it.includes(address?.tokens[0] as Token))
  if (!part) return
  const others = part.filter((token) => !isAddress(token, share))
  const has = tagsOf(others)
  const refuses = has.no || has.negation || has.except || has.none || has.untick
  if (question.multiple) return refuses && !others.some(({ content, is }) => content && !is.untick) ? [] : undefined
  const { roles } = listOf(asRead(question, scene.series), scene.settings).stakes
  const wants = has.yes || has.tick || has.wants || hasTerm(scene.said, 'with', others) || (!share.isChange && (has.and || has.action || has.picks))
  const role = refuses ? 'deny' : wants && 'allow'
  const fitting = question.options.filter((_, option) => role && roles[option] === role)
  return fitting.length === 1 ? [fitting[0]!.id] : undefined
}

/** The ticks after a reply that names some. It adds to an earlier answer, unless it says that it replaces that. */
function tickedBy(share: Share, chosen: readonly string[] | undefined, scene: Scene) {
  const { question, parts } = share
  const earlier = answerTo(scene.series, question.id)?.optionIds ?? []
  const [added, removed]: [string[], string[]] = [[], []]
  let removes = false
  for (const part of parts) {
    const own = claimsOf(part, scene).filter((it) => it.question === question)
    const free = part.filter((token) => !own.some(({ tokens }) => tokens.includes(token)))
    // "remove olives and ham" removes both.
    if (free.some(({ is }) => !is.and && !is.article)) removes = !!tagsOf(free).untick || hasTerm(scene.said, 'remove', free)
    for (const { optionIds, isRefused } of own) if (optionIds.length === 1) (removes || isRefused ? removed : added).push(optionIds[0]!)
  }
  if (!chosen && !added.length && !removed.length) return
  const has = tagsOf(parts.flat())
  const named = chosen && !(earlier.length && removed.length && !has.all) ? chosen : added
  const adds = !named.length || has.also || has.too || has.tick || !(share.isChange || has.only)
  const isTicked = (id: string) => (named.includes(id) || (adds && earlier.includes(id))) && !removed.includes(id)
  return question.options.map(({ id }) => id).filter(isTicked)
}

/** What a share says beyond its choice, as it was typed, from the first part that says more to its end. */
function noteOf(share: Share, scene: Scene) {
  const { said, series, claims, questions, settings } = scene
  const { words, nouns } = listOf(asRead(share.question, series), settings).asked
  const isKnown = (token: Token) =>
    isAddress(token, share) ||
    said.terms.has(token) ||
    claims.some((it) => it.tokens.includes(token) && (it.question === share.question || !answerTo(series, it.question.id))) ||
    [...words, ...nouns].some(({ key }) => key === token.key) ||
    questions.some(({ header }) => header?.toLowerCase() === token.text)
  const saysMore = (token: Token) =>
    !isKnown(token) && !!((token.content && token.key.length > 1 && !token.is.tick && !token.is.untick && !token.is.numbers) || token.is.condition || token.is.later || token.is.reason)
  const from = share.parts.findIndex((part) => part.some(saysMore) || (part[0]!.is.but && !claimsOf(part, scene).length))
  if (from < 0) return
  const tokens = share.parts.slice(from).flat()
  return textOf(said, tokens.slice(tokens.findIndex(({ is }) => !is.and && !is.but)))
}

function optionsIn(share: Share, scene: Scene): { optionIds: string[]; isSure: boolean } | undefined {
  const { question, address } = share
  const isSteering = (token: Token) => (address?.isFirm && isAddress(token, share)) || isTerm(scene.said, token, 'change')
  const tokens = share.parts.flat()
  const own = claimsOf(tokens, scene).filter((it) => it.question === question)
  const isNamed = (token: Token) => own.some((it) => it.tokens.includes(token))
  // An address may stand before or after the answer, and its number is no position.
  const isAnswer = (token: Token) => isNamed(token) || !(isSteering(token) || token.is.preposition || token.is.correction || token.is.and)
  const lastSteering = tokens.findLastIndex((it) => isSteering(it) && !isNamed(it))
  const after = tokens.slice(lastSteering + 1)
  const before = tokens.slice(0, Math.max(0, tokens.findIndex(isSteering)))
  const trimmed = (part: Part) => part.slice(Math.max(0, part.findIndex(isAnswer)), part.findLastIndex((it) => isAnswer(it) && !it.is.article || it.key.length === 1) + 1)
  const readings = [after, before].map(trimmed).filter((part) => part.length).map((part) => readPart(part, question, scene))
  const picked = readings.find(({ picks, reading, saysMore }) => picks || (reading.kind === 'confirm' && reading.rule === 'letter' && !saysMore))
  const chosen = picked && (picked.reading.kind === 'confirm' ? [picked.reading.optionId] : answerOf(picked.reading, '')!.optionIds)
  const isSure = !!picked && (picked.picks || !optionOf(question, chosen![0])!.confirm)

  const wanted = own.filter(({ isRefused }) => !isRefused).map(({ optionIds }) => optionIds)
  const fitting = wanted[0]?.filter((id) => wanted.every((ids) => ids.includes(id)))
  const optionIds = question.multiple
    ? (tickedBy(share, chosen, scene) ?? byPolarity(share, scene))
    : (chosen ?? (fitting?.length === 1 ? fitting : own.length ? undefined : byPolarity(share, scene)))
  const mayBeUnloaded = question.cursor && own.length && !own.some(({ isWhole }) => isWhole)
  return optionIds && !mayBeUnloaded ? { optionIds, isSure } : undefined
}

export function resultOf(share: Share, scene: Scene): Result {
  const { question, parts } = share
  const { said, series, settings } = scene
  const { input, allowOther, skippable, multiple, defaultIds } = question
  const note = noteOf(share, scene)
  const giving = (answer: Answer) => ({ answer: note ? { ...answer, note } : answer })
  const bare = parts.map((part) => part.filter((token) => !isAddress(token, share) && !isTerm(said, token, 'change')))
  const isNamed = claimsOf(parts.flat(), scene).some((it) => it.question === question)
  const skipping = () => (skippable ? giving({ optionIds: [], skipped: true }) : { isRequired: true })
  if (!isNamed && bare.some((part) => skips(said, part))) return skipping()
  if (!isNamed && saysOnly(said, 'default', bare.flat())) {
    if (defaultIds?.length) return { answer: { optionIds: [...defaultIds] } }
    if (input?.default) return { answer: { optionIds: [], other: input.default } }
  }

  const found = input ? undefined : optionsIn(share, scene)
  if (found) {
    const { optionIds, isSure } = found
    const options = optionIds.map((id) => optionOf(question, id)!)
    const { min, max } = limitsOf(question)
    if (multiple && !optionIds.length && min) return skipping()
    const isWithin = !multiple || (optionIds.length >= min && optionIds.length <= max)
    const isChecked = isSure || (isReviewed(series) && !options.some(({ confirm }) => confirm))
    if (!isWithin || options.some(({ disabled }) => disabled)) return { unread: note }
    if (isChecked && !options.some(({ confirm }) => confirm === 'always')) return giving({ optionIds })
    return multiple ? { unread: note } : { optionId: optionIds[0], unread: note }
  }

  const own = ownWordsOf(share, scene)
  const words = textOf(said, own)
  const saysSomething = own.some(({ content, key, is }) => content && (input || key.length > 1 || is.numbers))
  if (!saysSomething || (isNamed && !note)) return {}
  if (input) return share.isChange || input.format || input.kind === 'number' ? valueOf(words, input, settings) : { unread: words }
  const isOwn = allowOther && !isNamed && (share.isChange || own.length < 3)
  return isOwn ? { answer: { optionIds: [], other: words } } : { unread: textOf(said, parts.flat()) }
}
