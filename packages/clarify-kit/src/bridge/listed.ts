import type { ClarificationConfig } from '../session/types'
import { listingOf, picksIn, questionsIn, type Listing } from './calls'
import { readSaved } from './saved'
import { areEqual, type BridgeState, type Entry } from './state'
import type { AgentCall } from './types'

const sourceOf = ({ input, questions, approval }: AgentCall) =>
  JSON.stringify(
    approval
      ? [approval.text, approval.source, approval.details]
      : (questions?.map(({ text, options }) => [text, options?.map(({ id }) => id)]) ?? input ?? null),
  )

function newEntry(call: AgentCall, config: ClarificationConfig): Entry {
  const parsed = questionsIn(call, config)
  const questions = parsed instanceof Error ? [] : parsed
  const saved = readSaved(call.saved)
  const result = parsed instanceof Error ? { status: 'invalid' as const, reason: parsed.message } : saved.result
  const stage = result ? 'decided' : 'new'
  const picks = picksIn(result, questions)
  const { id, standsAlone } = call
  return { id, standsAlone, source: sourceOf(call), questions, listing: null, stage, result, picks, lines: saved.lines }
}

/**
 * Whether a call without a result is one to start on. A call that was delivered is not, however long the host goes on
 * listing it. One that the host had closed or dropped is back from another branch.
 */
const startsAgain = (entry: Entry, call: AgentCall) =>
  call.result === undefined && (entry.stage === 'closed' || entry.source !== sourceOf(call))

function withListing(entry: Entry, listing: Listing, { outbox }: BridgeState): Entry {
  if (areEqual(entry.listing, listing)) return entry
  if (!listing.hasResult) return { ...entry, listing }
  // The messages say what is ticked, unless a newer pick is still to be sent.
  const hasNewer = outbox.some(({ picks }) => entry.questions.some(({ id }) => picks?.[id]))
  const isRetold = !entry.listing?.hasResult || !areEqual(entry.listing.told, listing.told)
  return { ...entry, listing, stage: 'closed', picks: isRetold && !hasNewer ? listing.told : entry.picks }
}

function dropped(entry: Entry): Entry {
  if (!entry.listing) return entry
  return entry.stage === 'delivered' ? { ...entry, listing: null } : { ...entry, listing: null, stage: 'closed' }
}

/** The state in step with the host's list. It is the same object if the list says nothing new. */
export function listed(
  state: BridgeState,
  calls: readonly AgentCall[],
  messageIds: readonly string[],
  config: ClarificationConfig,
): BridgeState {
  const known = new Map(state.entries.map((entry) => [entry.id, entry]))
  const current = new Map<string, Entry>()
  calls.forEach((call, index) => {
    const old = known.get(call.id)
    // What was saved before is about another request, or is a decision that has had its effect.
    const fresh = old && call.approval ? { ...call, saved: undefined } : call
    const entry = !old || startsAgain(old, call) ? newEntry(fresh, config) : old
    const kept =
      old !== entry && old?.source === entry.source ? { ...entry, lines: old.lines, answers: old.answers } : entry
    current.set(call.id, withListing(kept, listingOf(calls, index, entry.questions), state))
  })

  const entries = [...state.entries.filter(({ id }) => !current.has(id)).map(dropped), ...current.values()]
  const isSame = <T>(a: readonly T[], b: readonly T[]) => a.length === b.length && a.every((it, at) => it === b[at])
  if (isSame(entries, state.entries) && isSame(messageIds, state.messageIds)) return state
  return { ...state, entries, messageIds }
}
