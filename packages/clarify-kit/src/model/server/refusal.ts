/** A reason not to answer, in words that are safe to show to the client. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    reason: string,
    readonly headers?: Record<string, string>,
  ) {
    super(reason)
  }
}

/** A 429. `Retry-After` is in whole seconds. */
export function tooManyCalls(seconds = 60): Refusal {
  const retryAfter = Number.isFinite(seconds) ? Math.max(1, Math.ceil(seconds)) : 60
  return new Refusal(429, 'rate_limited', 'Too many calls.', { 'retry-after': String(retryAfter) })
}

export const isTimeout = (error: unknown) => error instanceof Error && error.name === 'TimeoutError'
