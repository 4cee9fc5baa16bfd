import type { ClarifyToolOutput } from '../../bridge/contract'

export const UNANSWERED = 'The user did not answer.'
const EXPIRED = 'The request expired before the user answered.'

/** What a model reads in place of the tool's output. */
export function reasonFor(result: Partial<{ status: string; note: string; expired: boolean }>) {
  if (result.expired) return EXPIRED
  return result.note ? `The user denied this, and said: ${result.note}` : 'The user denied this.'
}

/** A stored denial. One that nobody gave ticks no pill. */
export const denialWith = (reason?: string): ClarifyToolOutput => ({
  status: 'denied',
  ...(reason === EXPIRED && { expired: true }),
})
