import type { Option } from '../question'
import { revealedProse } from '../question/revealed'
import { toAsked } from './questions'
import { promptsOf } from './strings'
import type { Turn } from './turn'
import type { ApprovalDecision, ApprovalRequest, AskedQuestion, ClarificationConfig, Settlement } from './types'

export const APPROVAL_LIFE_MS = 3_600_000

/** A request as a list. The id of each option is its role. Its words may be the agent's, so nothing in them stays hidden. */
export function toApproval(request: ApprovalRequest, { locale }: ClarificationConfig): AskedQuestion {
  const { id, text, source, details, always, expiresAt, blocking, forwardsNote } = request
  const prompts = promptsOf(locale)
  const option = (role: Option['role'] & string, label: string) => ({ id: role, role, label })
  const options = [
    { ...option('allow', prompts.allowPill), confirmText: prompts.allowAsItIs },
    ...(always ? [option('allow-always', always === true ? prompts.alwaysPill : revealedProse(always))] : []),
    option('deny', prompts.denyPill),
  ]
  const terms = { approval: { blocking, forwardsNote }, exhaustive: true, final: true }
  return toAsked({ id, text: revealedProse(text || prompts.approval), source, details, expiresAt, options, ...terms })
}

/** Every end but an allowing pick is a denial. */
export function decisionOf({ options, outcome }: Partial<Settlement>): ApprovalDecision {
  const id = options?.[0]?.id
  const always = id === 'allow-always'
  return { allowed: always || id === 'allow', always, ...(outcome?.note && { note: outcome.note }) }
}

/** The turn that denies the open approval, with these words as its note. */
export const denying = (rule: string, rest?: string): Turn => ({
  verdict: { kind: 'select', optionId: 'deny', soft: false, rule, rest },
})

export const hasExpired = (question: AskedQuestion | null, time: number) => (question?.expiresAt ?? Infinity) <= time
