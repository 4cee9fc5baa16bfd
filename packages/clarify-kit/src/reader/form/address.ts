import { answerTo } from '../../session/series'
import type { AskedQuestion } from '../../session/types'
import { startsWithDigit, type Token } from '../text/token'
import { listOf } from '../turns/lists'
import { tagsAt } from '../words/word'
import { asRead } from './claims'
import { followsColon, type Part } from './parts'
import type { Scene } from './scene'
import { hasTerm, isTerm } from './terms'

/** The words of a part that say which question it is for. */
export interface Address {
  readonly question: AskedQuestion
  readonly tokens: readonly Token[]
  /** It is surely an address. A header alone may be a word of the answer. */
  readonly isFirm: boolean
}

/** "question 2", "Q2", "the first answer", "skip 2". */
function counted(part: Part, index: number, { said }: Scene): Token[] | undefined {
  const [before, token, after] = [part[index - 1], part[index]!, part[index + 1]]
  if (isTerm(said, before, 'question')) return [before!, token]
  if (isTerm(said, after, 'question') && (!token.is.numbers || !after!.gap)) return [token, after!]
  const isSteered = isTerm(said, before, 'skip') || (before?.key === '#' && after && hasTerm(said, 'change', part))
  if (isSteered && startsWithDigit(token.text)) return [token]
}

/** "yes to the first", "change the first one to SQLite". Without such an answer, "the first" is an option. */
function placed(part: Part, index: number, question: AskedQuestion, { said, claims }: Scene): Token[] | undefined {
  const token = part[index]!
  const followsPreposition = tagsAt(part, index - 2).preposition
  const saysYesOrNo = part.some(({ is }) => is.yes || is.no)
  const namesOption = claims.some(
    (it) => it.question === question && part.includes(it.tokens[0]!) && !it.tokens.includes(token),
  )
  const isAnswered = followsPreposition ? saysYesOrNo || namesOption : namesOption && hasTerm(said, 'change', part)
  if (token.is.ordinals && isAnswered) return part.slice(index, index + (tagsAt(part, index + 1).one ? 2 : 1))
}

function byNumber(part: Part, scene: Scene): Address | undefined {
  for (const [index, { is, number }] of part.entries()) {
    const question = is.numbers || is.ordinals ? scene.questions[number! - 1] : undefined
    const tokens = question && (counted(part, index, scene) ?? placed(part, index, question, scene))
    if (tokens) return { question, tokens, isFirm: true }
  }
}

function byPrevious(part: Part, { said, previous }: Scene): Address | undefined {
  const tokens = part.filter((token) => isTerm(said, token, 'previous'))
  const after = part[part.indexOf(tokens.at(-1)!) + 1]
  // "the previous version" is no question.
  const isThing = after?.content && after.gap === ' ' && !said.terms.has(after) && !hasTerm(said, 'question', tokens)
  if (previous && tokens.length && !isThing) return { question: previous, tokens, isFirm: true }
}

/** "Database: …", "change the database…" and "for the database…" are firm. "The database is slow" may be a remark. */
function isFirmHeader(tokens: Part, part: Part, question: AskedQuestion, { said, series, current }: Scene) {
  const before = part.slice(0, part.indexOf(tokens[0]!))
  const after = part[part.indexOf(tokens.at(-1)!) + 1]
  const corrects = said.tokens.some(({ is }) => is.correction)
  if (before.some((it) => it.content && !isTerm(said, it, 'change')))
    return corrects && !after && !!tagsAt(before, before.length - 2).preposition
  if (followsColon(after) || hasTerm(said, 'change', part)) return true
  if (tagsAt(before, 0).preposition && !isTerm(said, before[0], 'with')) return true
  const isDue = question === current || !answerTo(series, question.id)
  return !!after?.is.auxiliary && (isDue || corrects)
}

/** The words of a part that are a question's header, or that repeat what a yes-or-no question asks. */
function headerIn(part: Part, question: AskedQuestion, { series, claims, settings }: Scene): Part {
  const { asked, stakes } = listOf(asRead(question, series), settings)
  const isTaken = (token: Token) => claims.some((it) => it.question !== question && it.tokens.includes(token))
  const among = (words: readonly Token[]) =>
    part.filter((it) => words.some(({ key }) => key === it.key) && !isTaken(it))
  const heads = among(asked.heads.filter(({ content }) => content))
  if (heads.length) return heads
  // A header such as "When" is an everyday word, unless a colon follows it.
  const title = among(asked.title)
  if (title.length && followsColon(part[part.indexOf(title.at(-1)!) + 1])) return title
  const repeated = stakes.roles.includes('deny') ? among(asked.nouns) : []
  return repeated.length >= Math.min(2, asked.nouns.length) ? repeated : []
}

function byHeader(part: Part, scene: Scene): Address | undefined {
  const found = scene.candidates.flatMap((question) => {
    const tokens = headerIn(part, question, scene)
    if (!tokens.length) return []
    const rank = tokens.length * 2 + Number(question === scene.current)
    return { question, tokens, isFirm: isFirmHeader(tokens, part, question, scene), rank }
  })
  const [best, second] = found.sort((a, b) => b.rank - a.rank)
  return best?.rank === second?.rank ? undefined : best
}

export const addressIn = (part: Part, scene: Scene) =>
  byNumber(part, scene) ?? byHeader(part, scene) ?? byPrevious(part, scene)
