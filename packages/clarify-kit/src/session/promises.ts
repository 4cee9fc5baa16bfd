import { decisionOf } from './approvals'
import { findPending, holdsSeries } from './queue'
import type { Series, State } from './state'
import type { Answers, ApprovalDecision, TurnEvent } from './types'

/** The promises of `askAll` and `askApproval` that are still out. Each resolves once its lists are no longer pending. */
export function createPromises() {
  const out = new Set<(state: State, event?: TurnEvent) => void>()

  const until = <T>(isPending: (state: State) => unknown, result: (event?: TurnEvent) => T) =>
    new Promise<T>((resolve) => {
      out.add(function check(state, event) {
        if (isPending(state)) return
        out.delete(check)
        resolve(result(event))
      })
    })

  return {
    ofSeries: (series: Series) =>
      until<Answers | null>(
        (state) => holdsSeries(state, series),
        (event) => event?.answers ?? null,
      ),

    ofApproval: (id: string) =>
      until<ApprovalDecision>(
        (state) => findPending(state, id),
        (event) => decisionOf(event?.settlements.find(({ question }) => question.id === id) ?? {}),
      ),

    /** There is no event where a snapshot was restored. */
    settle: (state: State, event?: TurnEvent) => out.forEach((check) => check(state, event)),
  }
}
