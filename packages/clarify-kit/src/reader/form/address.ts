import type { AskedQuestion } from '../../session/types'
import type { Token } from '../text/tokens'
import { listOf } from '../turns/lists'
import { tagsAt } from '../words/word'
import { asRead } from './claims'
import type { Part } from './parts'
import type { Scene } from './scene'
import { hasTerm, isTerm } from './terms'

/** The words of a part that say which question it is for. */
export interface Address {
  readonly question: AskedQuestion
  readonly tokens: readonly Token[]
  /** It is surely an address. A header alone may be a word of the answer. */
  readonly isFirm: boolean
}

/** "question 2", "Q2", "the first answer", "skip 2", "yes to the first". */
function byNumber(part: Part, { said, questions, claims }: Scene): Address | undefined {
  for (const [index, token] of part.entries()) {
    const { is, number } = token
    const question = is.last ? questions.at(-1) : questions[number! - 1]
    if (!(is.numbers || is.ordinals) || !question) continue
    const [before, after] = [part[index - 1], part[index + 1]]
    const noun = [before, after].find(
      (it) => isTerm(said, it, 'question') && (it === before || is.ordinals || !it!.gap),
    )
    const isCounted =
      noun ||
      (before?.key === '#' && index < part.length - 1 && hasTerm(said, 'change', part)) ||
      (/\d/.test(token.text) && isTerm(said, before, 'skip'))
    if (isCounted) return { question, tokens: [noun ?? token, token], isFirm: true }
    const own = part.slice(index, index + (after?.is.one ? 2 : 1))
    const isAnswered = part.some(({ is }) => is.yes || is.no)
      ? tagsAt(part, index - 2).preposition
      : claims.some((it) => it.question === question && part.includes(it.tokens[0]!) && !it.tokens.includes(token))
    if (is.ordinals && isAnswered && (tagsAt(part, index - 2).preposition || hasTerm(said, 'change', part)))
      return { question, tokens: own, isFirm: true }
  }
}

function byPrevious(part: Part, { said, previous }: Scene): Address | undefined {
  const tokens = part.filter((token) => isTerm(said, token, 'previous'))
  const after = part[part.indexOf(tokens.at(-1)!) + 1]
  // "the previous version" is no question.
  const isThing =
    after?.content && after.gap === ' ' && !said.terms.has(after) && !tokens.some((it) => isTerm(said, it, 'question'))
  if (previous && tokens.length && !isThing) return { question: previous, tokens, isFirm: true }
}

function byHeader(part: Part, { said, series, candidates, current, claims, settings }: Scene): Address | undefined {
  const found = candidates.flatMap((question) => {
    const { heads, title } = listOf(asRead(question, series), settings).asked
    const isHead = (token: Token) =>
      heads.some(({ key, content }) => key === token.key && (content || title.length === 1))
    const isTaken = (token: Token) => claims.some((it) => it.question !== question && it.tokens.includes(token))
    const tokens = part.filter((token) => isHead(token) && !isTaken(token))
    const isWhole = title.length > 0 && title.every(({ key }) => part.some((it) => it.key === key))
    const after = part[part.indexOf(tokens.at(-1)!) + 1]
    const hasColon = !!after && /[:=]/.test(after.gap + after.key)
    if (!tokens.some(({ content }) => content) && !(tokens.length && hasColon)) return []
    const before = part.slice(0, part.indexOf(tokens[0]!))
    const opens = before.every((it) => !it.content || isTerm(said, it, 'change'))
    const isFirm =
      opens &&
      (hasColon ||
        hasTerm(said, 'change', part) ||
        !!after?.is.auxiliary ||
        (!!before[0]?.is.preposition && !isTerm(said, before[0], 'with')))
    return { question, tokens, isFirm, rank: Number(isWhole) * 4 + tokens.length * 2 + Number(question === current) }
  })
  const [best, second] = found.sort((a, b) => b.rank - a.rank)
  return best?.rank === second?.rank ? undefined : best
}

export const addressIn = (part: Part, scene: Scene) =>
  byNumber(part, scene) ?? byHeader(part, scene) ?? byPrevious(part, scene)
