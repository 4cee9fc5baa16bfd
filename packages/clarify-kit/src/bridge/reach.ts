import type { ClarificationStore } from '../session/types'
import { askableApproval, isApproval, standsAlone } from './approvals'
import { isOfCall } from './calls'
import { isForm } from './forms'
import { idsOf } from './lists'
import { areEqual, entryOf, isUnanswered, isWaiting, type BridgeState, type Entry } from './state'
import type { Agent, AgentCall } from './types'

// For how long a call's lists stay within the person's reach.

export const takesCorrection = (agent: Agent | null, entry: Entry) => agent?.takesCorrections && !standsAlone(entry)

/** A pick can change for as long as a parallel call holds its result back. */
export function askable(store: ClarificationStore, { entries }: BridgeState, agent: Agent, entry: Entry) {
  if (isApproval(entry)) return [askableApproval(entry, store.stamp())]
  const provisional = entries.some((other) => other.id !== entry.id && isWaiting(other))
  const terms = provisional ? { provisional } : takesCorrection(agent, entry) ? {} : { final: true }
  return entry.questions.map((question) => ({ ...question, ...terms }))
}

/** After a reload, a pick that could be corrected before it still can. */
export function recallPick(store: ClarificationStore, state: BridgeState, agent: Agent, entry: Entry) {
  const { stage, listing, questions, picks } = entry
  const [optionIds] = Object.values(picks)
  if (!optionIds?.length || isForm(questions)) return
  if (stage === 'decided') store.recall(askable(store, state, agent, entry)[0]!, optionIds)
  else if (takesCorrection(agent, entry) && listing?.isLatest) store.recall(questions[0]!, optionIds)
}

/** Lets go of a list whose call the host has dropped or closed by itself, or whose pick an edit has taken back. */
export function prune(
  store: ClarificationStore,
  state: BridgeState,
  agent: Agent,
  callOf: (entry: Entry) => AgentCall,
) {
  const { question, status, selectedIds } = store.getState()
  const live = entryOf(state, question)
  // The calls may still be loading.
  if (question && !live && isOfCall(question) && !agent.busy) store.forget([question.id])
  const isGone = (entry: Entry) => {
    const { stage, listing } = entry
    if (standsAlone(entry)) return stage !== 'decided' && !isWaiting(entry)
    // A message that went past the bridge, such as a file, is no answer. A later pick can still be told.
    if (listing?.turns && agent.takesCorrections) return false
    if (stage === 'closed') return !listing || (entry === live && !Object(callOf(entry).result).status)
    return isUnanswered(entry) && !isWaiting(entry)
  }
  const isUntold = live && status === 'selected' && !areEqual(live.picks[question!.id], selectedIds)
  store.forget(idsOf(state.entries.filter((entry) => isGone(entry) || (isUntold && entry === live))))
}
