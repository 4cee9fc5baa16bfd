// `/core` never reaches this file: in a bundle that is not split, one `import()` makes all of the reader larger.
import { loadedReader, provideReader } from './reader'
import { createSession } from './store'
import type { ClarificationConfig } from './types'

const loading = new Map<boolean, Promise<void>>()

async function load(isFull: boolean) {
  if (loadedReader(isFull)) return
  if (!loading.has(isFull))
    loading.set(
      isFull,
      (isFull ? import('../reader/full') : import('../reader'))
        .then(provideReader)
        .finally(() => loading.delete(isFull)),
    )
  await loading.get(isFull)
}

/** Loads the reader of typed text now. The hooks do that by themselves; await it in tests, so that no reply waits. */
export const loadReader = () => load(true)

/** Nothing waits for this load. If it fails, the next reply tries again. */
export const preloadReader = () => void load(false).catch(() => {})

/** A session that loads the reader when it needs it. */
export const createLazySession = <T = unknown>(config: ClarificationConfig<T> = {}) => createSession(config, load)
