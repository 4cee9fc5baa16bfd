import type { Question } from '../question'
import { prepare, understand, type Understanding } from '../reader'
import { en } from '../locales/en'
import type { Locale } from '../locales/types'
import { MAX_INPUT_LENGTH } from '../model/protocol/limits'
import type { AskedQuestion } from '../session/types'
import { isCorrectable, type BridgeState, type Entry } from './state'

// Text that the session cannot place, because it is about a list that is not, or was not, the live one.

const read = (text: string, question: Question, locale: Locale = en) =>
  text.length <= MAX_INPUT_LENGTH ? understand(text, prepare(question, locale)) : undefined

const picks = (reply?: Understanding): reply is Understanding =>
  reply?.reading.kind === 'select' || reply?.reading.kind === 'select-many'

/** Whether text typed before a list appeared picks from it. A number, a yes or a no may have been about anything. */
export function picksUnseen(text: string, question: AskedQuestion, locale?: Locale) {
  const reply = read(text, question, locale)
  const isRisky = question.options.some(({ confirm }) => confirm)
  // With no options, a yes or a no is not read as a label.
  const bare = read(text, { options: [] }, locale)
  const isYesOrNo = !!bare?.agrees || bare?.cause === 'bare-no'
  return picks(reply) && !isRisky && !reply.isNumber && !reply.amends && !isYesOrNo
}

/** Whether text leaves a list open. */
export function isAside(text: string, question: AskedQuestion, locale?: Locale) {
  const kind = read(text, question, locale)?.reading.kind
  return kind === 'question' || kind === 'remark'
}

/** The earlier parallel call that text corrects: by a name that only it has, or by "I meant…" straight after its pick. */
export function callCorrectedBy(
  text: string,
  state: BridgeState,
  live: Entry,
  question: AskedQuestion,
  locale?: Locale,
) {
  const earlier = state.entries.filter(isCorrectable)
  if (!earlier.length) return
  const here = read(text, question, locale)
  if (here?.isByName && here.named.length) return

  const isFirstReply = live.lines.length <= 1
  return earlier.findLast((entry) => {
    const reply = read(text, entry.questions[0]!, locale)
    return picks(reply) && (reply.isByName ? !picks(here) : reply.amends && isFirstReply && entry === earlier.at(-1))
  })
}
