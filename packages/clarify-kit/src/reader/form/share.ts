import type { AskedQuestion } from '../../session/types'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { readAgainst, readBare } from '../turns/lists'
import { isOpener } from '../words/word'
import type { Address } from './address'
import { asRead } from './claims'
import { textOf, type Part } from './parts'
import type { Scene } from './scene'
import { hasTerm, isTerm } from './terms'

/** What a reply says to one question. */
export interface Share {
  readonly question: AskedQuestion
  /** The parts that answer it, and beside them the parts that are for no question. */
  readonly parts: Part[]
  address?: Address
  /** It corrects: "change…", "I meant…", "Database: …". */
  isChange?: boolean
  /** The options that it names as those to give up: the "ham" of "replace ham with onions". */
  readonly replacedIds?: readonly string[]
}

export const readPart = (part: Part, question: AskedQuestion, { said, series, settings }: Scene) =>
  readAgainst(asRead(question, series), textOf(said, part), settings)

export const claimsOf = (tokens: Part, { claims }: Scene, question?: AskedQuestion) =>
  claims.filter((it) => tokens.includes(it.tokens[0]!) && (!question || it.question === question))

export const isAddress = (token: Token, { address }: Pick<Share, 'address'>) => !!address?.tokens.includes(token)

/** A word that only leads in, or is courtesy. */
export const isIdle = (token: Token, { said }: Scene) =>
  !!(isOpener(token) || token.is.filler || token.is.praise) || isTerm(said, token, 'change')

/** The words of a part that neither steer the form, nor name a question or an option. */
export function unknownIn(part: Part, address: Address | undefined, scene: Scene) {
  const named = claimsOf(part, scene).flatMap(({ tokens }) => tokens)
  const isKnown = (token: Token) =>
    named.includes(token) || isAddress(token, { address }) || scene.said.terms.has(token)
  return part.filter(
    (token) => token.content && !token.is.tick && !token.is.untick && !token.is.relative && !isKnown(token),
  )
}

/** "could you change it to email?" asks for something, and not about it. */
export function asksAbout(part: Part, { said, settings }: Scene) {
  const has = tagsOf(part.filter((token) => !isTerm(said, token, 'question') && !token.is.list))
  if (has.inquiry || hasTerm(said, 'talk', part)) return true
  const text = textOf(said, part)
  const looksAsked = has.wh || (!has.request && (part[0]!.is.auxiliary || /[?？]/.test(text)))
  return !!looksAsked && readBare(text, settings).asks
}
