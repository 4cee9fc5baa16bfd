import { answerTo } from '../../session/series'
import type { State } from '../../session/state'
import type { Turn } from '../../session/turn'
import type { AskedQuestion } from '../../session/types'
import { tagsOf } from '../text/tags'
import { resultOf } from './answer'
import { turnOf, type Read } from './answering'
import { isFreeText, valueOf } from './field'
import type { Scene } from './scene'
import { asksAbout, readPart } from './share'
import { hasTerm } from './terms'

// A correction that does not plainly say which question it is for.

function readFor(question: AskedQuestion, scene: Scene): Read {
  const share = { question, parts: [scene.said.tokens], isChange: true }
  return { ...share, ...resultOf(share, scene) }
}

const hasFormat = ({ input }: AskedQuestion) => input && !isFreeText(input)

const picksFromOpen = (scene: Scene) => scene.current && readPart(scene.said.tokens, scene.current, scene).picks

/** "make that 5", "actually b@example.com": the one field that takes such a value. */
function forField(scene: Scene): Turn | undefined {
  const { said, series, questions, current, settings } = scene
  const isForOpen = current?.input
    ? !hasFormat(current) || valueOf(said.text, current.input, true, settings).answer
    : picksFromOpen(scene)
  if (isForOpen) return
  const fields = questions.filter((it) => it !== current && hasFormat(it) && answerTo(series, it.id))
  const fitting = fields.map((it) => readFor(it, scene)).filter(({ answer }) => answer?.other && !answer.note)
  return fitting.length === 1 ? turnOf(fitting, scene) : undefined
}

/** A correction that names another option of an answered question, among words that the rules cannot weigh. */
function suggesting(scene: Scene): Turn | undefined {
  const { said, series, claims } = scene
  const [claim, another] = claims.filter(({ question, optionIds, refusals }) => {
    const answer = answerTo(series, question.id)
    return answer && optionIds.length === 1 && !answer.optionIds.includes(optionIds[0]!) && !refusals.length
  })
  if (!claim || another || claim.question.multiple) return
  return turnOf(
    [{ question: claim.question, parts: [said.tokens], suggestedId: claim.optionIds[0], unread: said.text }],
    scene,
  )
}

/** "sorry, I meant the third one" is about the question before. "actually the third" may be, so the kit asks. */
export function forEarlier({ memory }: State, scene: Scene): Turn | undefined {
  const { said, series, current, previous } = scene
  const { tokens } = said
  const isAtOpen = current && (memory.tried || answerTo(series, current.id))
  const amends = tagsOf(tokens).meant || hasTerm(said, 'again')
  const reconsiders = tokens.find(({ is }) => (!is.no && !is.pause) || is.correction)?.is.correction
  const changes = hasTerm(said, 'change')
  const corrects = amends || reconsiders || changes
  // At the review, nothing else can be meant by a bare address or date.
  if (!current && !corrects) return tagsOf(tokens).numbers && tokens.length < 2 ? undefined : forField(scene)
  if (!previous || isAtOpen || !corrects || asksAbout(tokens, scene)) return
  const elsewhere = forField(scene) ?? (current?.input ? undefined : suggesting(scene))
  if (elsewhere) return elsewhere

  const read = readFor(previous, scene)
  const changesThat = changes && !current && read.answer?.optionIds.length && tokens.some(({ is }) => is.pronoun)
  if (amends || changesThat) return turnOf([read], scene)
  // "that was a typo" says that the last answer is wrong, and gives no other.
  const isComplaint = changes && tokens.every((it) => !it.content || it.key.length < 2 || said.terms.has(it))
  if (isComplaint && !current?.input && !picksFromOpen(scene))
    return turnOf([{ ...read, answer: undefined, suggestedId: undefined, unread: undefined }], scene)
  const { reading } = readPart(tokens, previous, scene)
  if (!reconsiders || reading.kind !== 'select' || !read.answer) return
  const isForEither = picksFromOpen(scene)
  return turnOf(
    [isForEither ? { ...read, answer: undefined, suggestedId: reading.optionId, unread: reading.rest } : read],
    scene,
  )
}
