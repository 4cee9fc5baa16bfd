import type { Option } from '../question/types'
import type { Outcome, Settlement } from '../session/types'
import { approvalResult, isApproval } from './approvals'
import type { ClarifyToolOutput } from './contract'
import { idsAndLabels, soFar } from './forms'
import type { Entry } from './state'

/** Where a model allows own words, they go in its result. A call that does not allow them gets them as a message. */
export const isInResult = ({ kind, question }: Outcome) =>
  !!question?.allowOther && (kind === 'other' || kind === 'select' || kind === 'select-many')

/** The result for a call whose list has ended. */
export function resultFor(ending: Settlement): ClarifyToolOutput {
  const { question, how, options, outcome } = ending
  if (question.approval) return approvalResult(ending)
  const words = outcome && isInResult(outcome) ? outcome.forward : null
  if (how === 'picked') return { status: 'picked', options: idsAndLabels(options), ...(words && { note: words }) }
  if (how === 'other')
    return { status: 'other', other: words ?? '', ...(options[0] && { options: idsAndLabels(options) }) }
  if (how === 'exited' || how === 'dismissed') return { status: 'cancelled' }
  return { status: outcome?.kind === 'detail' || outcome?.kind === 'more' ? 'rejected' : 'skipped' }
}

/** The result for a call that the person does not finish, or never gets to. */
export const passedOver = (entry: Entry): ClarifyToolOutput =>
  isApproval(entry) ? { status: 'denied' } : { status: 'skipped', ...soFar(entry) }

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
