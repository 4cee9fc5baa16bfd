import { answerTo } from '../../session/series'
import type { Token } from '../text/tokens'
import { listOf } from '../turns/lists'
import { asRead } from './claims'
import { textOf, type Part } from './parts'
import type { Scene } from './scene'
import { claimsOf, isAddress, isIdle, readPart, type Share } from './share'
import { isTerm, skips, type Term } from './terms'

// What a share says in the person's own words: an answer, a further tick, or a note.

function leadsIn(token: Token, share: Share, scene: Scene) {
  const { is, key, content } = token
  const isGrammar =
    is.preposition || is.speaker || is.auxiliary || is.choose || is.wish || is.one || (is.pronoun && !is.possessive)
  return isAddress(token, share) || isIdle(token, scene) || key === '=' || (!content && !!isGrammar)
}

/** The words beside the address: the "MariaDB" of "change the database to MariaDB", or "MariaDB for the database". */
export function ownWordsOf(share: Share, scene: Scene): Part {
  const tokens = share.parts.flat()
  const isLead = (token: Token) => leadsIn(token, share, scene)
  const saysSomething = (part: Part) => part.some((token) => token.content && !isLead(token))
  const addressAt = tokens.findLastIndex((token) => isAddress(token, share))
  const [before, after] = [tokens.slice(0, Math.max(0, addressAt)), tokens.slice(addressAt + 1)]
  const isBefore = saysSomething(before) && !saysSomething(after)
  const stretch = isBefore ? before : after

  // A colon or a "to" ends the lead, since a value may itself start with any word.
  const followsSign = (token: Token, at: number) => (at ? stretch[at - 1]!.is.through : /[:=.)]/.test(token.gap))
  const start = stretch.findIndex(
    (token, at) => !isLead(token) || (addressAt >= 0 && !isBefore && followsSign(token, at)),
  )
  const trails = (token: Token) =>
    token.is.polite || token.is.correction || (isBefore && (isLead(token) || token.is.article))
  return start < 0 ? [] : stretch.slice(start, stretch.findLastIndex((token) => !trails(token)) + 1)
}

/** In words. Anything longer is a note. */
const LONGEST_EXTRA = 3

/** The "and mypy" of "lint and mypy", where several can be ticked and the list has no mypy. */
export function extraIn({ question, parts }: Share, scene: Scene) {
  const isOfThing = ({ content, is }: Token) =>
    (content && !is.action && !is.command) || is.article || is.polite || is.also
  function isExtra([first, ...rest]: Part) {
    const isThing =
      rest.length <= LONGEST_EXTRA && rest.every(isOfThing) && rest.some((it) => it.content && it.key.length > 1)
    return first!.is.and && isThing && !claimsOf(rest, scene).length && !readPart(rest, question, scene).named.length
  }
  return question.multiple && question.allowOther ? parts.slice(1).find(isExtra) : undefined
}

const STEERING: readonly Term[] = ['change', 'skip', 'tell', 'remove', 'with', 'question', 'again']

const isTelling = ({ content, key, is }: Token) =>
  (content && key.length > 1 && !is.tick && !is.untick && !is.numbers) || is.condition || is.later || is.reason

/** What a share says beyond its choice, as it was typed, from the first part that says more to its end. */
export function noteOf(share: Share, scene: Scene) {
  const { said, series, candidates, settings } = scene
  const { asked, index } = listOf(asRead(share.question, series), settings)
  const askedKeys = new Set([...asked.words, ...asked.nouns].map(({ key }) => key))

  function saysMore(part: Part) {
    const claims = claimsOf(part, scene)
    const isSpent = (token: Token) =>
      isAddress(token, share) ||
      index.has(token.key) ||
      askedKeys.has(token.key) ||
      STEERING.some((term) => isTerm(said, token, term)) ||
      claims.some((it) => it.tokens.includes(token) && !answerTo(series, it.question.id)) ||
      candidates.some(({ header }) => header?.toLowerCase() === token.text)
    const answers = part.some((it) => isAddress(it, share)) || claims.some((it) => it.question === share.question)
    if (answers) return part.some((token) => isTelling(token) && !isSpent(token))
    return part[0]!.is.but || (part.some((token) => isTelling(token) && !isIdle(token, scene)) && !skips(said, part))
  }

  const from = share.parts.findIndex(saysMore)
  if (from < 0) return
  const tokens = share.parts.slice(from).flat()
  return textOf(said, tokens.slice(tokens.findIndex(({ is }) => !is.and && !is.but)))
}
