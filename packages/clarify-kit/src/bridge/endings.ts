import type { Option } from '../question/types'
import type { Answers, AskedQuestion, Outcome, Settlement } from '../session/types'
import { approvalResult, isApproval } from './approvals'
import type { ClarifyToolOutput } from './contract'
import type { Entry } from './state'

type Answered = Extract<ClarifyToolOutput, { status: 'answered' }>

const named = (options: Option[]) => options.map(({ id, label }) => ({ id, label }))

/** Where a model allows own words, they go in its result. A call that does not allow them gets them as a message. */
export const isInResult = ({ kind, question }: Outcome) =>
  !!question?.allowOther && (kind === 'other' || kind === 'select' || kind === 'select-many')

/** The result for a call whose list has ended. */
export function resultFor(ending: Settlement): ClarifyToolOutput {
  const { question, how, options, outcome } = ending
  if (question.approval) return approvalResult(ending)
  const words = outcome && isInResult(outcome) ? outcome.forward : null
  if (how === 'picked') return { status: 'picked', options: named(options), ...(words && { note: words }) }
  if (how === 'other') return { status: 'other', other: words ?? '' }
  if (how === 'exited' || how === 'dismissed') return { status: 'cancelled' }
  return { status: outcome?.kind === 'detail' || outcome?.kind === 'more' ? 'rejected' : 'skipped' }
}

/** The result for a call that the person never gets to. */
export const passedOver = (entry: Entry): ClarifyToolOutput => ({ status: isApproval(entry) ? 'denied' : 'skipped' })

/** The result for a call of several questions. */
export function resultForAll(questions: readonly AskedQuestion[], answers: Answers): Answered {
  const answerTo = ({ id, text = '', options }: AskedQuestion) => {
    const { optionIds, ...words } = answers[id]!
    return { question: text, options: named(options.filter((option) => optionIds.includes(option.id))), ...words }
  }
  return { status: 'answered', answers: questions.map(answerTo) }
}

/** Those answers as a user message, a line each, for a call that already has its result. */
export function followUpForAll({ answers }: Answered) {
  const lines = answers.map(({ question, options, other, note }) => {
    const answer = other ?? options.map(({ label }) => label).join('; ')
    return `${question} ${answer}${note ? ` (${note})` : ''}`.trim()
  })
  return lines.join('\n')
}

/** Options as the model reads them in a user message. */
export const namesOf = (options: readonly Option[]) =>
  options.map(({ label, sublabel }) => (sublabel ? `${label}, ${sublabel}` : label)).join('; ')

/**
 * The user message for a pick from a list whose call already has its result. It keeps the person's words and adds what
 * they meant, as in "the other one (Cedar room)", so that the model need not read them again.
 */
export function followUpFor({ text, source }: Outcome, options: readonly Option[]) {
  const names = namesOf(options)
  if (!names) return text
  return source === 'click' || text === names ? names : `${text} (${names})`
}

/** The text of a turn that the kit did not use. The agent already has the request that a detail adds to. */
export function leftOver(outcome: Outcome) {
  const text = outcome.forward ?? ''
  if (outcome.kind !== 'detail' || !outcome.request) return text
  const [request, detail = ''] = [outcome.request, outcome.rest]
  return text.slice(0, -`${request} ${detail}`.length) + detail
}
