import { withDeadline } from '../protocol/deadline'
import type { Resolver, ResolverRequest } from '../protocol/types'
import { askModel } from './ask-model'
import type { Model } from './model'
import { assertModel } from './model-options'
import { Refusal } from './refusal'

type Answerer = (request: ResolverRequest, signal: AbortSignal) => Promise<unknown>

/** What answers the requests that a route admits: the host's model, or its resolver. */
export function answererOf({ model, resolver }: { model?: Model; resolver?: Resolver }, timeoutMs: number): Answerer {
  if (resolver === undefined) {
    assertModel(model)
    return (request, signal) => askModel(model, request, timeoutMs, signal)
  }
  if (model) throw new TypeError('Give the route a `model` or a `resolver`, not both.')
  if (typeof resolver !== 'function') throw new TypeError('`resolver` must be a function.')
  return async (request, signal) => {
    if (resolver.available?.() === false) {
      throw new Refusal(503, 'unavailable', 'The resolver is not ready.', { 'retry-after': '1' })
    }
    return (await withDeadline((signal) => resolver(request, { signal }), timeoutMs, signal)) ?? null
  }
}
