import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { tagsOf } from '../text/tags'
import type { Token } from '../text/tokens'
import { readBare } from '../turns/lists'
import { isLetter, isOpener, tagsAt } from '../words/word'
import { lastReplyIn } from './last-reply'
import { hasTerm, saidIn, saysOnly, type Said } from './terms'

// Any words can be an own answer, so it is what is left once these have been ruled out.

/** "oops", "thanks", "hi there", "keep going". To a field, a yes or a no is an answer. */
function isPause({ tokens }: Said, isField: boolean) {
  const isEmpty = (it: Token) =>
    isOpener(it) || it.is.filler || it.is.praise || it.is.pronoun || it.is.speaker || it.is.listed || it.is.stay
  const answers = ({ is }: Token) => isField && (is.no || is.yes) && !is.polite && !tokens.some(({ is }) => is.greets)
  return tokens.length ? tokens.every((it) => isEmpty(it) && !answers(it)) : !isField
}

/** "d" and "1a 2d" point at an option that the list does not have. "5g" may be an answer. */
function isPastEnd({ tokens }: Said) {
  const isPlace = (it: Token) => isLetter(it) || it.is.numbers || it.is.item || it.is.polite
  return tokens.some(isLetter) && tokens.every(isPlace) && !(tokens.length === 2 && tokens.some(({ is }) => is.numbers))
}

/** In words. A longer text in a field is its value, whatever it says. */
const LONGEST_ASIDE = 10

function asks(said: Said, isField: boolean, settings: Settings) {
  const { text, tokens } = said
  const { asks, reply } = readBare(text, settings)
  // "can you book me a flight", "sorry what".
  if (isField && (tagsAt(tokens, 0).request || (reply.has.wh && !tokens.some(({ content }) => content)))) return true
  const endsInQuestion = !isField && reply.clauses.at(-1)?.stance === 'question'
  if (/[?？]\s*$/.test(text) && (asks || reply.has.request || endsInQuestion)) return true
  return hasTerm(said, 'talk') && (!isField || (tokens.length <= LONGEST_ASIDE && !!reply.has.speaker))
}

/** "hold on", "let me find my card", "sorry, the phone rang", "by the way…". */
function isAside({ text, tokens }: Said, isField: boolean, settings: Settings) {
  const [first, has] = [tagsAt(tokens, 0), tagsOf(tokens)]
  if (isField) return tokens.length <= LONGEST_ASIDE && (first.undecided || (first.correction && has.speaker))
  const opening = tagsOf(readBare(text, settings).reply.clauses[0]?.words ?? [])
  const stepsAway = (first.indirect && first.wish) || (first.polite && first.correction)
  const chooses = has.prefers || has.picks || has.wants
  return (has.undecided && !has.choose) || (stepsAway && !chooses) || opening.shift || (opening.inquiry && has.speaker)
}

/** The turn for words that are no answer. When they come a second time they are one, unless they only pause. */
export function noAnswer(text: string, { question, transcript }: State, settings: Settings): Turn | undefined {
  const said = saidIn(text, settings)
  const isField = !!question!.input
  const before = lastReplyIn(transcript)
  const isRepeated = before?.questionId === question!.id && before.text === text
  if (isRepeated && !said.tokens.some(({ is }) => is.pause || is.greets)) return
  if (isPause(said, isField) || saysOnly(said, 'send'))
    return { verdict: { kind: isField ? 'ask' : 'hesitate', rule: 'hesitation' } }
  if (!isField && question!.markers === 'letters' && isPastEnd(said))
    return { verdict: { kind: 'unclear', rule: 'past-end' }, cause: 'past-end' }
  if (asks(said, isField, settings)) return { verdict: { kind: 'question', rule: 'question' } }
  if (isAside(said, isField, settings)) return { verdict: { kind: 'remark', rule: 'remark' } }
}
