import { detailsOf } from '../../bridge/approvals'
import { newId } from '../../session/questions'
import type { ApprovalRequest, ClarificationStore } from '../../session/types'

/** The parts that are there, as one `details`. */
export const sections = (...parts: unknown[]) =>
  parts
    .map((part) => detailsOf(part ?? ''))
    .filter(Boolean)
    .join('\n\n') || undefined

/** An approval for an agent that waits. `isAnswered` tells a denial from a request that just ended. */
export async function askBlocking(store: ClarificationStore, request: ApprovalRequest) {
  const id = newId()
  const decision = await store.getState().askApproval({ ...request, id, blocking: true })
  const isAnswered = store.getState().settled.some((list) => list.id === id && list.selectedIds.length)
  return { ...decision, isAnswered }
}

/**
 * An approval for a protocol that tells a denial from a request that just ended, and has no place for the person's
 * words. Those are forwarded instead.
 */
export async function askLeave(store: ClarificationStore, request: ApprovalRequest) {
  const { allowed, always, isAnswered } = await askBlocking(store, { ...request, forwardsNote: true })
  if (allowed) return always ? 'always' : 'allow'
  return isAnswered ? 'deny' : 'cancel'
}
