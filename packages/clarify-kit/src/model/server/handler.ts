import { readEnv } from '../protocol/flags'
import type { Resolver, ResolverRequest } from '../protocol/types'
import { answererOf } from './answerer'
import { readJson } from './body'
import { createCallCap } from './call-cap'
import type { Model } from './model'
import { assertTimeout, DEFAULT_TIMEOUT_MS, report, type ModelOptions } from './model-options'
import { isForeign, originOf } from './origin'
import { isTimeout, Refusal, tooManyCalls } from './refusal'
import { parseRequest } from './requests'

declare const process: { env: Record<string, string | undefined> }

/** Whether a call may go ahead, and if not, how many seconds to wait (default 60). */
export type RateLimitResult = boolean | { allowed: boolean; retryAfterSeconds?: number }

/** What `createClarificationHandler` takes. */
export interface ClarificationHandlerOptions extends ModelOptions {
  /** The model to call, usually from `fromAiSdk`. */
  model: Model
  /** Default: whether `CLARIFICATION_LLM_FALLBACK` is `true`. */
  enabled?: boolean
  /**
   * Whether this caller may use the route; if not, it gets a 403. Read headers and cookies, not the body.
   * Without it, the route answers only where `NODE_ENV` is `development` or `test`.
   */
  authorize?: (request: Request) => boolean | Promise<boolean>
  /** Your own limit, by person or across instances. It runs once for each valid request, before the model. */
  rateLimit?: (request: Request) => RateLimitResult | Promise<RateLimitResult>
  /** The most model calls a minute through this handler, for all callers together. Default 300. */
  maxCallsPerMinute?: number
  /** Origins to accept beside the route's own, such as `https://app.example.com`. CORS headers are yours to add. */
  allowedOrigins?: readonly string[]
}

/** The same, with a resolver that answers in the model's place. */
type ResolverHandlerOptions = Omit<ClarificationHandlerOptions, 'model'> & { resolver: Resolver }

/** A slow model may be given minutes. A body of 256 KiB may not. */
const LONGEST_BODY_WAIT_MS = 10_000

const respond = (body: unknown, status = 200, headers?: Record<string, string>) =>
  Response.json(body, { status, headers: { 'cache-control': 'no-store', ...headers } })

/**
 * The route behind `createHttpResolver`, on Web `Request` and `Response`. It never rejects: whatever goes wrong is a
 * JSON `{ error, reason }`, and what a provider or a hook threw goes to `onError` alone.
 */
export function createClarificationHandler({
  enabled,
  authorize,
  rateLimit,
  maxCallsPerMinute = 300,
  allowedOrigins = [],
  timeoutMs = DEFAULT_TIMEOUT_MS,
  onError,
  ...source
}: ClarificationHandlerOptions | ResolverHandlerOptions): (request: Request) => Promise<Response> {
  const ask = answererOf(source, timeoutMs)
  assertTimeout(timeoutMs)
  if (!(maxCallsPerMinute >= 0)) {
    throw new RangeError(`\`maxCallsPerMinute\` must be 0 or more, not ${maxCallsPerMinute}.`)
  }
  const origins = allowedOrigins.map(originOf)
  const countCall = createCallCap(maxCallsPerMinute)

  function isDevelopment() {
    const mode = readEnv(() => process.env.NODE_ENV)
    if (mode === 'development' || mode === 'test') return true
    report(new Error('The route refused a call: it needs `authorize` unless NODE_ENV is development or test.'), onError)
    return false
  }

  /** Each check is cheaper than the next, and only a valid request uses up a limit. */
  async function admit(request: Request): Promise<ResolverRequest> {
    if (request.method !== 'POST') throw new Refusal(405, 'method_not_allowed', 'Use POST.', { allow: 'POST' })
    if (!(enabled ?? readEnv(() => process.env.CLARIFICATION_LLM_FALLBACK) === 'true')) {
      throw new Refusal(503, 'disabled', 'The model fallback is off. Set CLARIFICATION_LLM_FALLBACK=true or `enabled`.')
    }
    if (isForeign(request, origins)) throw new Refusal(403, 'foreign_origin', 'This origin may not use the route.')
    if (!(await (authorize ?? isDevelopment)(request))) throw new Refusal(403, 'forbidden', 'Not authorized.')
    const body = parseRequest(await readJson(request, Math.min(timeoutMs, LONGEST_BODY_WAIT_MS)))

    // The host's limit comes first, so that one caller who is over it cannot use up everybody's calls.
    const limit = rateLimit ? await rateLimit(request) : true
    if (limit !== true) {
      const { allowed, retryAfterSeconds } = Object(limit) as Exclude<RateLimitResult, boolean>
      if (!allowed) throw tooManyCalls(retryAfterSeconds)
    }
    countCall()
    return body
  }

  async function answer(request: Request): Promise<unknown> {
    const body = await admit(request)
    try {
      return await ask(body, request.signal)
    } catch (error) {
      if (error instanceof Refusal) throw error
      if (request.signal.aborted) throw new Refusal(499, 'cancelled', 'The client disconnected.')
      report(error, onError)
      throw isTimeout(error)
        ? new Refusal(504, 'model_timeout', 'The model took too long.')
        : new Refusal(502, 'model_failed', 'The model gave no usable answer.')
    }
  }

  return async (request) => {
    try {
      return respond(await answer(request))
    } catch (error) {
      if (error instanceof Refusal) {
        return respond({ error: error.code, reason: error.message }, error.status, error.headers)
      }
      report(error, onError)
      return respond({ error: 'internal', reason: 'The route failed.' }, 500)
    }
  }
}
