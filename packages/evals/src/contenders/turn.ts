import { createClarificationStore, type Locale, type Resolver } from 'clarify-kit/core'
import type { Case } from '../cases/format'
import type { Answer } from './types'

/** Far above the library's default, so that a slow local model is scored on its answers. */
export const MODEL_TIMEOUT_MS = 180_000

/** Dates are read against a fixed day, so that a score does not change with the calendar. */
const TODAY = new Date(2026, 11, 25, 12).getTime()

/** What a host sets to let a model select. */
export const SELECT_THRESHOLD = 0.75

/** A model, and how far a session trusts it. */
export interface Fallback {
  resolver?: Resolver
  selectThreshold?: number
}

/** One turn of a new session, judged by what a host would see happen and not by what the outcome claims. */
export async function takeTurn(testCase: Case, locale: Locale, fallback: Fallback = {}): Promise<Answer> {
  const { text, options, multiple, picksBy, now, input } = testCase
  const { resolver: model, selectThreshold } = fallback
  const pickedIds: string[] = []
  let calledModel = false
  const resolver: Resolver | undefined =
    model &&
    Object.assign((...args: Parameters<Resolver>) => {
      calledModel = true
      return model(...args)
    }, model)

  const store = createClarificationStore({
    locale,
    resolver,
    selectThreshold,
    resolverTimeoutMs: MODEL_TIMEOUT_MS,
    now: () => (now ? Date.parse(now) : TODAY),
    onSelect: ({ id }) => pickedIds.push(id),
    onSelectMany: (picked) => pickedIds.push(...picked.map(({ id }) => id)),
  })
  store.getState().ask({ text, options, multiple, picksBy })
  const { kind, rule, forward } = await store.getState().reply(input)
  const { status, confirming, suggestedIds, selectedIds } = store.getState()

  const seen = {
    rule,
    calledModel,
    ...(multiple && { indexes: (pickedIds.length ? pickedIds : selectedIds).map(Number) }),
    closedList: status === 'idle' || status === 'selected',
    forwardedWhole: forward?.trim() === input.trim(),
  }
  if (pickedIds.length > 1) return { ...seen, kind: 'select-many' }
  if (pickedIds.length) return { ...seen, kind: 'select', index: Number(pickedIds[0]) }
  if (confirming === 'pick') return { ...seen, kind: 'confirm', index: Number(suggestedIds[0]) }
  // No callback ran, so whatever the outcome calls it, nothing was submitted.
  return { ...seen, kind: multiple && selectedIds.length ? 'ticked' : kind }
}
