import * as React from 'react'
import { createLazySession, preloadReader } from '../session/lazy'
import type { ClarificationConfig, ClarificationStore, SessionActions, SessionState } from '../session/types'
import { watchTextFields } from './composer'

/** A session's state as of this render, and its actions, which never change. */
export interface ClarificationSession<T = unknown> extends SessionState<T>, SessionActions<T> {
  /** For `saveSession` and `restoreSession`, and for reading the state outside a render. */
  store: ClarificationStore<T>
}

/**
 * One conversation's session. `T` is the type of its options' `value`.
 * The config may change on any render, and unmounting aborts a model call.
 */
export function useClarificationSession<T = unknown>(
  config: ClarificationConfig<T> & {
    /** An existing store to use, for a session that outlives the component. */
    store?: ClarificationStore<T>
  } = {},
): ClarificationSession<T> {
  // The store starts with the first config, since a child's effect can use it before ours connects.
  const [ownStore] = React.useState(() => createLazySession(config))
  const { store = ownStore } = config

  const latest = React.useRef<Record<string, unknown>>({})
  React.useInsertionEffect(() => {
    // A setting that is no longer passed is unset, or the first config would show through.
    for (const name in { ...latest.current, ...config }) latest.current[name] = config[name as keyof typeof config]
  })
  React.useEffect(() => store.connect(() => latest.current), [store])
  React.useEffect(() => watchTextFields(), [])
  // Safari and React Native have no idle callback.
  React.useEffect(() => void (globalThis.requestIdleCallback ?? setTimeout)(preloadReader), [])

  const state = React.useSyncExternalStore(store.subscribe, store.getState, store.getState)
  return React.useMemo(() => ({ ...state, store }), [state, store])
}
