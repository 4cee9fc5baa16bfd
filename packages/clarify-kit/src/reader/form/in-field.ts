import { MAX_INPUT_LENGTH } from '../../model/protocol/limits'
import { changed, hasAnswers, isReviewed } from '../../session/series'
import type { Settings, State } from '../../session/state'
import { pass, type Turn } from '../../session/turn'
import { readBare } from '../turns/lists'
import { isFreeText, valueOf } from './field'
import { isPath, leaving } from './keeping'
import { noAnswer } from './no-answer'

function notForField(text: string, state: State, settings: Settings): Turn | undefined {
  const { reading, saysMore, reply, cause } = readBare(text, settings)
  if (cause === 'slash-command')
    return isFreeText(state.question!.input!) || isPath(text) ? undefined : pass('slash-command')
  const leaves =
    (reading.kind === 'exit' || reading.kind === 'confirm-exit') && !saysMore && (reply.has.exit || reply.has.stop)
  if (!leaves) return noAnswer(text, state, settings)
  return hasAnswers(state.memory.series) ? leaving(undefined, settings) : { verdict: reading }
}

/** What a reply to a field comes to: its value, or else what the field takes. */
export function inField(text: string, state: State, settings: Settings): Turn {
  const { id, input } = state.question!
  const { series } = state.memory
  const isLong = text.length > MAX_INPUT_LENGTH
  const isText = isFreeText(input!)
  if (isLong && !isText) return pass('too-long')
  const result = valueOf(text, input!, !!series && isReviewed(series), settings)
  const aside =
    isLong || (!isText && result.answer && !/[?？]/.test(text)) ? undefined : notForField(text, state, settings)
  if (aside) return aside
  if (result.answer) {
    const { answer } = result
    const answers = series ? { [id]: changed(series, state.question!, answer) } : undefined
    return {
      verdict: { kind: 'other', rule: 'field' },
      ownAnswer: answers ? undefined : answer.note ? text : answer.other,
      answers,
    }
  }
  // A sentence with no value in it is the host's, and so is a text that is too long to keep.
  const { reading, reply } = readBare(text.slice(0, MAX_INPUT_LENGTH), settings)
  const isTalk =
    !isText && reading.kind === 'new-topic' && !reply.has.numbers && reply.words.length > 2 && /\s/.test(text)
  return {
    verdict: { kind: 'ask', rule: 'field', rest: isTalk ? text : undefined },
    says: result.says,
    unread: isTalk ? undefined : text,
  }
}
