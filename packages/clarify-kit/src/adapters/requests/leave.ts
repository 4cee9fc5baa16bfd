import { detailsOf } from '../../bridge/approvals'
import { newId } from '../../session/questions'
import type { ApprovalRequest, ClarificationStore } from '../../session/types'

/** The parts that are there, as one `details`. */
export const sections = (...parts: unknown[]) =>
  parts
    .map((part) => detailsOf(part ?? ''))
    .filter(Boolean)
    .join('\n\n') || undefined

/**
 * An approval for a protocol that tells a denial from a request that just ended, and has no place for the person's
 * words. Those are forwarded instead.
 */
export async function askLeave(store: ClarificationStore, request: ApprovalRequest) {
  const id = newId()
  const { allowed, always } = await store.getState().askApproval({ ...request, id, blocking: true, forwardsNote: true })
  if (allowed) return always ? 'always' : 'allow'
  return store.getState().settled.some((list) => list.id === id && list.selectedIds.length) ? 'deny' : 'cancel'
}
