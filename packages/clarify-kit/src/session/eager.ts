import * as reader from '../reader/full'
import { provideReader } from './reader'
import { createSession } from './store'
import type { ClarificationConfig, ClarificationStore } from './types'

/** Makes one conversation's session. Make one for each conversation, and never one at module level on a server. */
export function createClarificationStore<T = unknown>(config: ClarificationConfig<T> = {}): ClarificationStore<T> {
  provideReader(reader)
  return createSession(config, async () => {})
}
