import { bodyOf } from './body'
import { withDeadline } from './deadline'
import { readEnv } from './flags'
import type { Resolver } from './types'

declare const process: { env: Record<string, string | undefined> }

/** Where and how `createHttpResolver` posts. */
export interface HttpResolverOptions {
  /** The route that mounts `createClarificationHandler`. */
  url: string
  /** Default: whether `NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK` is `true`. */
  enabled?: boolean
  /** How long to wait for an answer. Default 3000. */
  timeoutMs?: number
  /** Sent with each request. A function is called each time, so it can give a fresh token. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>)
}

const FAILURES_BEFORE_REST = 3
const REST_MS = 30_000
const LONGEST_REST_MS = 3_600_000
const NEVER_TURNED_ON =
  'clarify-kit: createHttpResolver is off. Pass `enabled`, or in Next.js set NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK.'

/** The route refused this one request. That says nothing about the next. */
class RequestRefused extends Error {}

/** The rest that a `Retry-After` header asks for, in seconds or as a date. */
function restFor(retryAfter: string | null): number {
  const ms = retryAfter ? Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() : NaN
  return Number.isNaN(ms) ? REST_MS : Math.min(ms, LONGEST_REST_MS)
}

/**
 * A resolver that posts to the host's route. It never retries, and it rests when the route says so or after three
 * failures in a row, so that a dead route does not slow every reply. Create it once, outside any component: the rest
 * is kept in it.
 */
export function createHttpResolver({ url, enabled, timeoutMs = 3000, headers }: HttpResolverOptions): Resolver {
  if (!url) throw new TypeError('createHttpResolver needs the `url` of your route.')
  let failures = 0
  let restUntil = 0
  let hasWarned = false

  function isFlagOn() {
    // Next.js inlines the flag only where it is spelled out in full.
    const flag = readEnv(() => process.env.NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK)
    if (flag !== 'true' && flag !== 'false' && !hasWarned) {
      hasWarned = true
      console.warn(NEVER_TURNED_ON)
    }
    return flag === 'true'
  }
  const available = () => (enabled ?? isFlagOn()) && Date.now() >= restUntil
  const rest = (ms: number) => (restUntil = Math.max(restUntil, Date.now() + ms))

  async function post(body: string, signal: AbortSignal): Promise<unknown> {
    const sent = new Headers(typeof headers === 'function' ? await headers() : headers)
    sent.set('content-type', 'application/json')
    const response = await fetch(url, { method: 'POST', headers: sent, body, signal })
    if (response.ok) return response.json()
    const { status } = response
    const retryAfter = response.headers.get('retry-after')
    if (status === 429 || (status === 503 && retryAfter)) rest(restFor(retryAfter))
    void response.body?.cancel().catch(() => {})
    const message = `${url} answered ${status}.`
    throw status === 400 || status === 413 ? new RequestRefused(message) : new Error(message)
  }

  const resolver: Resolver = async (request, { signal }) => {
    if (!available()) throw new Error('The model fallback is off or resting.')
    const body = bodyOf(request)
    try {
      const answer = await withDeadline((signal) => post(body, signal), timeoutMs, signal)
      failures = 0
      return answer
    } catch (error) {
      // `Retry-After` has set its own rest, and a caller that moved on says nothing about the route.
      const isRouteFailing = available() && !signal?.aborted && !(error instanceof RequestRefused)
      if (isRouteFailing && ++failures >= FAILURES_BEFORE_REST) rest(REST_MS)
      throw error
    }
  }
  return Object.assign(resolver, { available, timeoutMs })
}
