import { answerTo } from '../../session/series'
import type { AskedQuestion } from '../../session/types'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { tagsAt } from '../words/word'
import { addressIn, type Address } from './address'
import type { Claim } from './claims'
import { cutAt, numberingIn, partsOf, type Part } from './parts'
import type { Scene } from './scene'
import { asksAbout, claimsOf, readPart, unknownIn, type Share } from './share'
import { hasTerm, isTerm, skips } from './terms'

// Which question each part of a reply is for.

/** "1a 2c", "2. Kysely". People number other things too, so some part must fit its question, or nothing be at stake. */
function byNumbering(allParts: readonly Part[], scene: Scene): Share[] | undefined {
  const { said, series, questions, current } = scene
  const numbers = numberingIn(said.tokens, questions.length)
  const starts = new Set(allParts.map(([first]) => first))
  const stretches = cutAt(said.tokens, (token) => numbers.includes(token)).filter(([first]) => numbers.includes(first!))
  const shares = stretches.map((tokens): Share => {
    const question = questions[tokens[0]!.number! - 1]!
    const parts = cutAt(tokens, (token, at) => at > 1 && starts.has(token))
    return { question, parts, address: { question, tokens: [tokens[0]!], isFirm: true }, isChange: true }
  })
  const fits = ({ question, parts }: Share) => readPart(parts[0]!.slice(1), question, scene).named.length > 0
  const isPunctuated = stretches.every(([, first]) => first?.gap !== ' ')
  // Where the pills have no letters, a lone "2." may be the second option.
  const isSure =
    shares.length > 1
      ? shares.every(({ question }) => !answerTo(series, question.id))
      : !current || current.markers === 'letters'
  if (shares.length && ((isPunctuated && isSure) || shares.some(fits))) return shares
}

/** A position, a yes, a no or a skip, with nothing else. It is for whichever question has its turn. */
function isBareAnswer(part: Part, question: AskedQuestion, scene: Scene) {
  const { said } = scene
  const own = part[0]!.is.and ? part.slice(1) : part
  if (question.input || part[0]!.is.but || claimsOf(part, scene).length) return false
  // "skip, don't care" says one thing twice.
  if (skips(said, own)) return said.tokens.every((it) => own.includes(it) || !said.terms.has(it))
  const { named, saysMore, picks, reading } = readPart(own, question, scene)
  const isCourtesy = own.every(({ is }) => is.polite || is.praise)
  return (picks || reading.kind === 'confirm') && !saysMore && named.length > 0 && !isCourtesy
}

/** The "yes" of "yes, take a backup" only opens the answer to the question that the next part names. */
function opensNext(part: Part, next: Part | undefined, scene: Scene) {
  if (!next || next[0]!.is.and || next[0]!.is.but || !part.every(({ is }) => is.yes || is.no)) return false
  const question = addressIn(next, scene)?.question
  const isOther = question && question !== scene.current && !next.some(({ is }) => is.yes || is.no)
  return isOther && readPart(part, question, scene).picks
}

function saysChange(tokens: Part, { said }: Scene) {
  const { correction, meant, instead } = tagsOf(tokens)
  return !!(correction || meant || instead) || hasTerm(said, 'change', tokens)
}

/** How a part stands in its reply. */
interface Place {
  readonly address: Address | undefined
  /** It, or what leads up to it, asks for a change. */
  readonly changes: boolean
  /** An earlier part has answered the open question. */
  readonly followsAnswer: boolean
}

/** A reply may name any option in passing, so an answer changes only on words that say little else, and no maybe. */
function changesAnswer(part: Part, question: AskedQuestion, { address, changes, followsAnswer }: Place, scene: Scene) {
  const has = tagsOf(part)
  const unknown = unknownIn(part, address, scene).length
  const mayBeUnknown =
    hasTerm(scene.said, 'change', part) ||
    (question === address?.question && claimsOf(part, scene, question).length > 0)
      ? 1
      : 0
  // A field's value is unknown words, and its header says where they go.
  if (has.hedge || has.later || has.past || (unknown > mayBeUnknown && !question.input)) return false
  const { optionIds } = answerTo(scene.series, question.id)!
  const isNew = claimsOf(part, scene, question).some((it) => it.optionIds.some((id) => !optionIds.includes(id)))
  const { also, too, tick, untick, no, negation } = has
  const changesTicks = also || too || tick || untick || no || negation || hasTerm(scene.said, 'remove', part)
  return changes || (question.multiple && changesTicks) || question === address?.question || (isNew && !followsAnswer)
}

/** The questions that a part speaks to, by their headers or their options. */
function ownersOf(part: Part, place: Place, scene: Scene) {
  const { address, changes, followsAnswer } = place
  // "swap Drizzle for raw SQL" is about the question that Drizzle answers.
  const isOldAnswer = ({ question, optionIds, tokens }: Claim) =>
    isTerm(scene.said, part[part.indexOf(tokens[0]!) - 1], 'change') &&
    tagsAt(part, part.indexOf(tokens.at(-1)!) + 1).preposition &&
    answerTo(scene.series, question.id)?.optionIds.includes(optionIds[0]!)
  // What is said to a question by name is its answer, unless it is the whole name of another's option.
  const claims = claimsOf(part, scene).filter(({ isWhole }) => isWhole || !address?.isFirm)
  const claimed = claims.map(({ question }) => question)
  const replaced = changes && claims.find(isOldAnswer)
  if (replaced) return [replaced.question]
  return [...new Set(address ? [address.question, ...claimed] : claimed)].filter((question) => {
    const isAnswered = question !== scene.current && answerTo(scene.series, question.id)
    const isAddressed = question === address?.question
    if (isAddressed && (address.isFirm || !isAnswered)) return true
    // "B, but keep the tests" qualifies an answer, and gives no other.
    if (part[0]!.is.but && followsAnswer && !changes) return false
    return !isAnswered || (!address?.isFirm && changesAnswer(part, question, place, scene))
  })
}

/** "for the database, b": the address has come, and its answer has not. */
function awaitsAnswer({ address, parts, question }: Share, scene: Scene) {
  const tokens = parts.flat()
  return address?.isFirm && !unknownIn(tokens, address, scene).length && !readPart(tokens, question, scene).picks
}

/** A reply's shares, and the words at its end that ask the host something. */
export function shareOut(scene: Scene): { shares: Share[]; forHost: Part } {
  const { said, series, questions, current, claims } = scene
  const parts = partsOf(said, claims)
  const numbered = byNumbering(parts, scene)
  if (numbered) return { shares: numbered, forHost: [] }
  const end = parts.findIndex((part) => asksAbout(part, scene))
  const isCorrection = said.tokens.some(({ is }) => is.meant || is.retracts)
  const shares = new Map<AskedQuestion, Share>()
  /** The parts before the first that is for a question. */
  const lead: Token[] = []
  let last: Share | undefined

  function give(question: AskedQuestion, part: Part) {
    if (!shares.has(question)) shares.set(question, { question, parts: lead.length ? [lead.splice(0)] : [] })
    last = shares.get(question)!
    last.parts.push(part)
    return last
  }
  const isDue = (it: AskedQuestion) =>
    !shares.has(it) && !claims.some(({ question }) => question === it) && (it === current || !answerTo(series, it.id))
  function nextInTurn() {
    if (!last) return current && isDue(current) ? current : undefined
    if (!last.question.multiple && !awaitsAnswer(last, scene))
      return questions.slice(questions.indexOf(last.question)).find(isDue)
  }

  for (const [index, part] of (end < 0 ? parts : parts.slice(0, end)).entries()) {
    const address = addressIn(part, scene)
    const changes = saysChange([...lead, ...part], scene) || (!!last?.isChange && !part[0]!.is.but)
    const followsAnswer = current ? shares.has(current) || (!!last && !!part[0]!.is.but) : !!last?.isChange
    const owners = ownersOf(part, { address, changes, followsAnswer }, scene)
    // "MariaDB with Prisma" opens with an own answer.
    const opensWithOwn = lead.length < 3 && unknownIn(lead, undefined, scene).length > 0 && !changes && !part[0]!.is.but
    if (owners.length && opensWithOwn && current?.allowOther && isDue(current) && !owners.includes(current))
      give(current, lead.splice(0))
    for (const question of owners) {
      const share = give(question, part)
      if (address?.question === question) share.address ??= address
      share.isChange ||= changes || share.address?.isFirm
    }
    if (owners.length) continue
    const due = isCorrection || opensNext(part, parts[index + 1], scene) ? undefined : nextInTurn()
    if (due && isBareAnswer(part, due, scene)) give(due, part)
    else if (last) last.parts.push(part)
    else lead.push(...part)
  }
  return { shares: [...shares.values()], forHost: end < 0 ? [] : parts.slice(end).flat() }
}
