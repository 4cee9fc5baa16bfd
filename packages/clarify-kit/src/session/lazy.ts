// `/core` never reaches this file: in a bundle that is not split, one `import()` makes all of the reader larger.
import { loadedReader, provideReader } from './reader'
import { createSession } from './store'
import type { ClarificationConfig } from './types'

let loading: Promise<void> | undefined

/** Loads the reader of typed text now. The hooks do that by themselves; await it in tests, so that no reply waits. */
export async function loadReader(): Promise<void> {
  if (loadedReader()) return
  await (loading ??= import('../reader').then(provideReader).finally(() => (loading = undefined)))
}

/** Nothing waits for this load. If it fails, the next reply tries again. */
export const preloadReader = () => void loadReader().catch(() => {})

/** A session that loads the reader when it needs it. */
export const createLazySession = <T = unknown>(config: ClarificationConfig<T> = {}) => createSession(config, loadReader)
