import type { Settings, State } from '../../session/state'
import type { Turn } from '../../session/turn'
import { tagsOf } from '../text/tags'
import { readBare } from '../turns/lists'
import { isLetter, isOpener, tagsAt } from '../words/word'
import { hasTerm, saidIn } from './terms'

/**
 * Any words can be an own answer, so it is what is left once pauses, courtesy and talk have been ruled out. Words that
 * were ruled out are the answer when they come a second time.
 */
export function noAnswer(text: string, { question, transcript }: State, settings: Settings): Turn | undefined {
  const before = transcript.findLast(({ from, pending }) => from === 'person' && !pending)
  if (before?.questionId === question!.id && before.text === text) return
  const said = saidIn(text, settings)
  const { tokens } = said
  const has = tagsOf(tokens)
  const isField = !!question!.input
  const pause: Turn = { verdict: { kind: 'hesitate', rule: 'hesitation' } }
  const isIdle = tokens.every(
    (it) =>
      (isOpener(it) || it.is.filler || it.is.praise || it.is.pronoun || it.is.speaker || it.is.listed) &&
      !(isField && (it.is.no || it.is.yes) && !it.is.polite),
  )
  if (isIdle && (tokens.length || !isField)) return isField ? { verdict: { kind: 'ask', rule: 'hesitation' } } : pause
  // "d" and "1a 2d" point at an option that the list does not have.
  const isPlace =
    tokens.some(isLetter) && tokens.every((it) => isLetter(it) || it.is.numbers || it.is.item || it.is.polite)
  if (isPlace && !isField && question!.markers === 'letters' && (tokens.length < 2 || tokens.length > 2))
    return { verdict: { kind: 'unclear', rule: 'past-end' }, cause: 'past-end' }
  const { asks, reply } = readBare(text, settings)
  const isQuestion =
    /[?？]\s*$/.test(text) && (asks || has.request || (!isField && reply.clauses.at(-1)?.stance === 'question'))
  if (isQuestion || (hasTerm(said, 'talk') && (!isField || (tokens.length < 12 && has.speaker))))
    return { verdict: { kind: 'question', rule: 'question' } }
  const first = tagsAt(tokens, 0)
  const opening = tagsOf(reply.clauses[0]?.words ?? [])
  // "let me pull up my statement", "sorry, the phone rang".
  const stepsAway =
    ((first.indirect && first.wish) || (first.polite && first.correction)) && !(has.prefers || has.picks || has.wants)
  const isAside = isField
    ? first.undecided && tokens.length < 9
    : (has.undecided && !has.choose) || stepsAway || opening.shift || (opening.inquiry && has.speaker)
  if (isAside) return { verdict: { kind: 'remark', rule: 'remark' } }
}
