import { answerTo } from '../../session/series'
import type { AskedQuestion } from '../../session/types'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { readAgainst, readBare } from '../turns/lists'
import { isOpener } from '../words/word'
import { addressIn, type Address } from './address'
import { asRead } from './claims'
import { cutAt, numberingIn, partsOf, textOf, type Part } from './parts'
import type { Scene } from './scene'
import { hasTerm, isTerm, skips } from './terms'

/** What a reply says to one question. */
export interface Share {
  readonly question: AskedQuestion
  /** The parts that answer it, and after each the parts that are for no question. */
  readonly parts: Part[]
  address?: Address
  /** It corrects: "change…", "I meant…", "Database: …". */
  isChange?: boolean
}

export const readPart = (part: Part, question: AskedQuestion, { said, series, settings }: Scene) =>
  readAgainst(asRead(question, series), textOf(said, part), settings)

export const claimsOf = (tokens: Part, { claims }: Scene) => claims.filter((it) => tokens.includes(it.tokens[0]!))

/** Words that only lead in, or are courtesy. */
export const isIdle = (token: Token, { said }: Scene) =>
  !!(isOpener(token) || token.is.filler || token.is.praise) || isTerm(said, token, 'change')

/** "could you change it to email?" asks for something, and not about it. */
export function asksAbout(part: Part, { said, settings }: Scene) {
  const words = part.filter((token) => !isTerm(said, token, 'question') && !token.is.list)
  const has = tagsOf(words)
  const text = textOf(said, part)
  const isRequest = has.request && !has.wh && !has.inquiry
  const asks = readBare(text, settings).asks && (has.wh || part[0]!.is.auxiliary || /[?？]/.test(text))
  return !isRequest && (asks || !!has.inquiry || hasTerm(said, 'talk', part))
}

/** "1a 2c", "2. Kysely". Where the pills have no letters, a lone "2." may be the second option, so it must fit its question. */
function byNumbering(scene: Scene): Share[] | undefined {
  const { said, questions, current } = scene
  const numbers = numberingIn(said.tokens, questions.length)
  const starts = new Set(partsOf(said, scene.claims).map(([first]) => first))
  const stretches = cutAt(said.tokens, (token) => numbers.includes(token)).filter(([first]) => numbers.includes(first!))
  const shares = stretches.map((tokens): Share => {
    const question = questions[tokens[0]!.number! - 1]!
    const parts = cutAt(tokens, (token, at) => at > 1 && starts.has(token))
    return { question, parts, address: { question, tokens: [tokens[0]!], isFirm: true }, isChange: true }
  })
  const fits = ({ question, parts }: Share) => readPart(parts[0]!.slice(1), question, scene).named.length > 0
  const isPunctuated = shares.every(({ parts }) => parts[0]![1]?.gap !== ' ')
  const isSure = isPunctuated && (shares.length > 1 || !current?.options.length || current.markers === 'letters')
  if (shares.length && (isSure || shares.some(fits))) return shares
}

/** A position, a yes or a no, with nothing else: it is for whichever question has its turn. */
function isBareAnswer(part: Part, question: AskedQuestion | undefined, scene: Scene) {
  if (!question || question.input || claimsOf(part, scene).length) return false
  const own = part[0]!.is.and ? part.slice(1) : part
  const { named, saysMore, reading } = readPart(own, question, scene)
  const isPick = reading.kind.startsWith('select') || reading.kind === 'confirm'
  const isCourtesy = own.every(({ is }) => is.polite || is.praise)
  // "skip, don't care" says one thing twice.
  const isOnlySkip =
    skips(scene.said, own) && scene.said.tokens.every((it) => own.includes(it) || !scene.said.terms.has(it))
  return (isPick && !saysMore && named.length > 0 && !isCourtesy) || isOnlySkip
}

/** Whether a part says that it changes an answer, or the reply does before it has answered anything. */
function isChange(part: Part, lead: Part, { said }: Scene) {
  const { correction, meant, instead } = tagsOf([...lead, ...part])
  return !!(correction || meant || instead) || hasTerm(said, 'change', [...lead, ...part])
}

/** The questions that a part speaks to by their names or their options. */
function ownersOf(part: Part, address: Address | undefined, changes: boolean, isAlone: boolean, scene: Scene) {
  const { series, current } = scene
  const claims = claimsOf(part, scene)
  const { also, too, tick, untick } = tagsOf(part)
  const changesTicks = also || too || tick || untick || hasTerm(scene.said, 'remove', part)
  const named = new Set([...(address ? [address.question] : []), ...claims.map(({ question }) => question)])
  return [...named].filter((question) => {
    const answer = question === current ? undefined : answerTo(series, question.id)
    if (question === address?.question && (address.isFirm || !answer)) return true
    // "B, but keep the tests" qualifies an answer, and gives no other.
    if (part[0]!.is.but && !changes) return false
    // A note may name another question's option in passing, so an answer changes only on request.
    if (!answer || changes || (question.multiple && changesTicks)) return !address?.isFirm || !answer
    const { picks, reading, saysMore } = readPart(part, question, scene)
    const isNew = claims.some(
      (it) => it.question === question && !it.optionIds.some((id) => answer.optionIds.includes(id)),
    )
    const isAddressed = question === address?.question
    return isAddressed
      ? isAlone || !saysMore
      : isAlone && isNew && (picks || !saysMore || (reading.kind === 'confirm' && !current?.allowOther))
  })
}

/** Which question each part of a reply is for. `unused` are the parts that ask the host something. */
export function shareOut(scene: Scene): { shares: Share[]; unused: Part[] } {
  const numbered = byNumbering(scene)
  if (numbered) return { shares: numbered, unused: [] }
  const { said, series, questions, current, claims } = scene
  const parts = partsOf(said, claims)
  const shares = new Map<AskedQuestion, Share>()
  const unused: Part[] = []
  let lead: Token[] = []
  let last: Share | undefined
  function give(question: AskedQuestion, part: Part) {
    if (!shares.has(question)) shares.set(question, { question, parts: lead.length ? [lead] : [] })
    last = shares.get(question)!
    last.parts.push(part)
    lead = []
    return last
  }
  const isNamed = (question: AskedQuestion) => claims.some((it) => it.question === question)
  const isDue = (it: AskedQuestion) => !shares.has(it) && !isNamed(it) && (it === current || !answerTo(series, it.id))
  const isCorrection = said.tokens.some(({ is }) => is.meant || is.retracts)

  for (const [index, part] of parts.entries()) {
    if (asksAbout(part, scene)) {
      unused.push(parts.slice(index).flat())
      break
    }
    const address = addressIn(part, scene)
    const changes = isChange(part, lead, scene) || (!!last?.isChange && !part[0]!.is.but)
    const owners = ownersOf(part, address, changes, !current || !shares.has(current), scene)
    // "MariaDB with Prisma" opens with an own answer.
    const isOwn = lead.length < 3 && lead.some((it) => it.content && !isIdle(it, scene)) && !part[0]!.is.but && !changes
    if (owners.length && isOwn && current?.allowOther && isDue(current) && !owners.includes(current))
      give(current, lead.splice(0))
    for (const question of owners) {
      const share = give(question, part)
      if (address?.question === question) share.address ??= address
      share.isChange ||= changes || share.address?.isFirm
    }
    if (owners.length) continue
    const isWaiting =
      last?.address?.isFirm &&
      last.parts.flat().every((it) => !it.content || last!.address!.tokens.includes(it) || isIdle(it, scene)) &&
      !readPart(last.parts.flat(), last.question, scene).picks
    const due = last
      ? questions.slice(questions.indexOf(last.question) + 1).find(isDue)
      : current && isDue(current)
        ? current
        : undefined
    const isOwnTurn =
      !isCorrection && !isWaiting && !last?.question.multiple && !part[0]!.is.but && isBareAnswer(part, due, scene)
    if (isOwnTurn) give(due!, part)
    else if (last) last.parts.push(part)
    else lead.push(...part)
  }
  return { shares: [...shares.values()], unused }
}
