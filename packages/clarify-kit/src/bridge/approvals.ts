import { APPROVAL_LIFE_MS, decisionOf } from '../session/approvals'
import type { ApprovalDecision, AskedQuestion, Settlement } from '../session/types'
import type { ClarifyToolOutput } from './contract'
import type { Entry } from './state'

export const isApproval = (entry: Entry | undefined) => !!entry?.questions[0]?.approval

/** Its result goes in a delivery with no message, and then cannot be corrected. */
export const standsAlone = (entry: Entry) => entry.standsAlone || isApproval(entry)

export const isAllowed = ({ stage, result }: Entry) => stage === 'decided' && result?.status === 'allowed'

/** The hour starts with its first line, which is kept with the call, so that no reload renews it. */
export const expiryOf = ({ questions, lines }: Entry, now: number) =>
  questions[0]!.expiresAt ?? (lines[0]?.at ?? now) + APPROVAL_LIFE_MS

/** Its pick can be taken back until its result leaves. */
export const askableApproval = (entry: Entry, now: number): AskedQuestion => ({
  ...entry.questions[0]!,
  expiresAt: expiryOf(entry, now),
  provisional: true,
})

export function approvalResult(ending: Omit<Settlement, 'question'>): ClarifyToolOutput {
  const { allowed, always, ...note } = decisionOf(ending)
  if (ending.how === 'expired') return { status: 'denied', expired: true }
  return allowed ? { status: 'allowed', always } : { status: 'denied', ...note }
}

/** The decision in the result of a call that has an `approval`. Any result but `allowed` is a denial. */
export function decisionIn(result: ClarifyToolOutput | undefined): ApprovalDecision {
  if (result?.status === 'allowed') return { allowed: true, always: result.always }
  return { allowed: false, always: false, ...(result?.status === 'denied' && result.note && { note: result.note }) }
}

/** The option that stands for a result, if the result is an approval's and a person gave it. */
export function optionIdIn(result: ClarifyToolOutput | undefined) {
  if (result?.status === 'allowed') return result.always ? 'allow-always' : 'allow'
  if (result?.status === 'denied' && !result.expired) return 'deny'
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? ''))

/** A tool's input as `details`: every field, with strings unescaped. Further lines are indented, so none passes for a field. */
export function detailsOf(input: unknown) {
  if (!input || typeof input !== 'object' || Array.isArray(input)) return textOf(input)
  const fields = Object.entries(input).map(([name, value]) => `${name}: ${textOf(value)}`.replaceAll('\n', '\n  '))
  return fields.join('\n')
}
