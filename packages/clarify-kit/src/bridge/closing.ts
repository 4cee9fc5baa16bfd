import type { ClarificationStore } from '../session/types'
import { expiryOf, isAllowed } from './approvals'
import { passedOver } from './endings'
import { soFar } from './forms'
import { isOpen } from './lists'
import { takesCorrection } from './reach'
import { decided } from './reducer'
import { isUnanswered, type BridgeState } from './state'
import type { Agent } from './types'

// The results that the bridge gives by itself, just before a delivery.

/** Gives every call a result, as a provider demands before the next user message. */
export const decidingAll = (store: ClarificationStore, { entries }: BridgeState, agent: Agent | null) =>
  entries.filter(isUnanswered).map((entry) => {
    const staysOpen = takesCorrection(agent, entry) && isOpen(store, entry)
    return decided(entry.id, staysOpen ? { status: 'undecided', ...soFar(entry) } : passedOver(entry))
  })

/** Takes back leave that has not left yet: all of it, or what has expired while a parallel call waited. */
export const revoking = (store: ClarificationStore, { entries }: BridgeState, which: 'all' | 'expired') =>
  entries.filter(isAllowed).flatMap((entry) => {
    const now = store.stamp()
    if (expiryOf(entry, now) <= now) return decided(entry.id, { status: 'denied', expired: true })
    return which === 'all' ? decided(entry.id, { status: 'denied' }) : []
  })
