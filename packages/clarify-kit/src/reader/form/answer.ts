import { limitsOf } from '../../question'
import type { Answer } from '../../session/form-types'
import { answerOf, answerTo, isReviewed } from '../../session/series'
import { optionOf } from '../../session/state'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { listOf } from '../turns/lists'
import type { Scene } from './scene'
import { asRead } from './claims'
import { valueOf } from './field'
import { textOf, type Part } from './parts'
import { claimsOf, isIdle, readPart, type Share } from './share-out'
import { hasTerm, isTerm, saysOnly, skips, type Term } from './terms'

/** What a share of a reply comes to: an answer, or else what the kit says as it shows that question. */
export type Result = { answer: Answer } | { says?: string; optionId?: string; isRequired?: boolean; unread?: string }

const isAddress = (token: Token, { address }: Share) => !!address?.tokens.includes(token)

/** The words after the address and what leads up to them: the "MariaDB" of "change the database to MariaDB". */
export function ownWordsOf(share: Share, scene: Scene): Part {
  const tokens = share.parts.flat()
  const isLead = (token: Token) => {
    const { is, key, content } = token
    const isGrammar =
      is.preposition || is.speaker || is.auxiliary || is.choose || is.wish || is.one || (is.pronoun && !is.possessive)
    return isAddress(token, share) || isIdle(token, scene) || key === '=' || (!content && !!isGrammar)
  }
  const addressAt = tokens.findLastIndex((token) => isAddress(token, share))
  const before = tokens.slice(0, Math.max(0, addressAt))
  // In "MariaDB for the database" the address comes last.
  const isLast =
    before.some((token) => token.content && !isLead(token)) &&
    !tokens.slice(addressAt + 1).some((it) => it.content && !isLead(it))
  const stretch = isLast ? before : tokens.slice(addressAt + 1)
  // A colon or a "to" ends the lead, since a value may itself start with any word.
  const start = stretch.findIndex(
    (token, at) =>
      !isLead(token) ||
      (!at && /[:=.)]/.test(token.gap) && addressAt >= 0 && !isLast) ||
      (addressAt >= 0 && stretch[at - 1]?.is.through),
  )
  const own = start < 0 ? [] : stretch.slice(start)
  const isTrailing = (token: Token) =>
    token.is.polite || token.is.correction || (isLast && (isLead(token) || token.is.article))
  return own.slice(0, own.findLastIndex((token) => !isTrailing(token)) + 1)
}

/** The "mypy" of "lint and mypy", where several can be ticked and the list has no mypy. */
export function extraIn({ question, parts }: Share, scene: Scene) {
  const isThing = ({ content, is }: Token) => (content && !is.action && !is.command) || is.article || is.polite
  const isExtra = ([first, ...rest]: Part) =>
    first!.is.and &&
    rest.length < 4 &&
    rest.every(isThing) &&
    rest.some(({ content, key }) => content && key.length > 1) &&
    !claimsOf(rest, scene).length &&
    !readPart(rest, question, scene).named.length
  return question.multiple && question.allowOther ? parts.slice(1).find(isExtra) : undefined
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
  const wants =
    has.yes ||
    has.tick ||
    has.wants ||
    hasTerm(scene.said, 'with', others) ||
    (!share.isChange && (has.and || has.action || has.picks))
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
    if (free.some(({ is }) => !is.and && !is.article))
      removes = !!tagsOf(free).untick || hasTerm(scene.said, 'remove', free)
    for (const { optionIds, refusals } of own)
      if (optionIds.length === 1) (removes || refusals.length ? removed : added).push(optionIds[0]!)
  }
  if (!chosen && !added.length && !removed.length) return
  const has = tagsOf(parts.flat())
  const named = chosen && !(earlier.length && removed.length && !has.all) ? chosen : added
  const adds = !named.length || has.also || has.too || has.tick || !(share.isChange || has.only)
  const isTicked = (id: string) => (named.includes(id) || (adds && earlier.includes(id))) && !removed.includes(id)
  return question.options.map(({ id }) => id).filter(isTicked)
}

const STEERING: readonly Term[] = ['change', 'skip', 'tell', 'remove', 'with', 'question']

/** What a share says beyond its choice, as it was typed, from the first part that says more to its end. */
function noteOf(share: Share, scene: Scene) {
  const { said, series, questions, settings } = scene
  const { asked, index } = listOf(asRead(share.question, series), settings)
  const ownKeys = new Set([...asked.words, ...asked.nouns].map(({ key }) => key))

  function saysMore(part: Part) {
    const claims = claimsOf(part, scene)
    const answers =
      part.some((it) => isAddress(it, share)) || claims.some(({ question }) => question === share.question)
    const isSpent = (token: Token) =>
      isAddress(token, share) ||
      index.has(token.key) ||
      ownKeys.has(token.key) ||
      STEERING.some((term) => isTerm(said, token, term)) ||
      claims.some((it) => it.tokens.includes(token) && !answerTo(series, it.question.id)) ||
      questions.some(({ header }) => header?.toLowerCase() === token.text)
    const isTelling = ({ content, key, is }: Token) =>
      (content && key.length > 1 && !is.tick && !is.untick && !is.numbers) || is.condition || is.later || is.reason
    if (answers) return part.some((token) => isTelling(token) && !isSpent(token))
    return part[0]!.is.but || (part.some((token) => isTelling(token) && !isIdle(token, scene)) && !skips(said, part))
  }

  const from = share.parts.findIndex(saysMore)
  if (from < 0) return
  const tokens = share.parts.slice(from).flat()
  return textOf(said, tokens.slice(tokens.findIndex(({ is }) => !is.and && !is.but)))
}

function optionsIn(share: Share, scene: Scene): { optionIds: string[]; isSure: boolean } | undefined {
  const { question, address } = share
  const isSteering = (token: Token) =>
    (address?.isFirm && isAddress(token, share)) || isTerm(scene.said, token, 'change')
  const tokens = share.parts.flat()
  const own = claimsOf(tokens, scene).filter((it) => it.question === question)
  const isNamed = (token: Token) => own.some((it) => it.tokens.includes(token))
  // An address may stand before or after the answer, and its number is no position.
  const isAnswer = (token: Token) =>
    isNamed(token) || !(isSteering(token) || token.is.preposition || token.is.correction || token.is.and)
  const lastSteering = tokens.findLastIndex((it) => isSteering(it) && !isNamed(it))
  const after = tokens.slice(lastSteering + 1)
  const before = tokens.slice(0, Math.max(0, tokens.findIndex(isSteering)))
  const trimmed = (part: Part) =>
    part.slice(
      Math.max(0, part.findIndex(isAnswer)),
      part.findLastIndex((it) => (isAnswer(it) && !it.is.article) || it.key.length === 1) + 1,
    )
  const readings = [after, before, ...(address ? [ownWordsOf(share, scene)] : [])]
    .map(trimmed)
    .filter((part) => part.length)
    .map((part) => readPart(part, question, scene))
  const picked = readings.find(
    ({ picks, reading, saysMore }) =>
      picks || (reading.kind === 'confirm' && !saysMore && reading.rule !== 'refused-one-of-two'),
  )
  const chosen =
    picked && (picked.reading.kind === 'confirm' ? [picked.reading.optionId] : answerOf(picked.reading, '')!.optionIds)
  const isSure = !!picked && (picked.picks || !optionOf(question, chosen![0])!.confirm)

  // Of "two dropped out, make it 4", the part that asks for a change counts.
  const changing = share.parts.findLast((part) => hasTerm(scene.said, 'change', part) && claimsOf(part, scene).length)
  const wanted = own
    .filter(({ refusals, tokens }) => !refusals.length && (changing?.includes(tokens[0]!) ?? true))
    .map(({ optionIds }) => optionIds)
  const fitting = wanted[0]?.filter((id) => wanted.every((ids) => ids.includes(id)))
  const optionIds = question.multiple
    ? (tickedBy(share, chosen, scene) ?? byPolarity(share, scene))
    : (chosen ?? (fitting?.length === 1 ? fitting : own.length ? undefined : byPolarity(share, scene)))
  const mayBeUnloaded = question.cursor && own.length && !own.some(({ isWhole }) => isWhole)
  return optionIds && !mayBeUnloaded ? { optionIds, isSure } : undefined
}

export function resultOf(share: Share, scene: Scene): Result {
  const extra = extraIn(share, scene)
  const ticked = extra && resultOf({ ...share, parts: share.parts.filter((part) => part !== extra) }, scene)
  if (ticked && 'answer' in ticked && !ticked.answer.other)
    return { answer: { ...ticked.answer, other: textOf(scene.said, extra.slice(1)) } }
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
  if (input)
    return share.isChange || input.format || input.kind === 'number'
      ? valueOf(words, input, settings)
      : { unread: words }
  const isOwn = allowOther && !isNamed && (share.isChange || own.length < 3)
  return isOwn ? { answer: { optionIds: [], other: words } } : { unread: textOf(said, parts.flat()) }
}
