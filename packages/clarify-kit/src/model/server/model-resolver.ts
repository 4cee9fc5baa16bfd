import type { Resolver } from '../protocol/types'
import { askModel } from './ask-model'
import { assertModel, assertTimeout, DEFAULT_TIMEOUT_MS, report, type ModelOptions } from './model-options'
import type { Model } from './model'
import { parseRequest } from './requests'

/**
 * A resolver that calls `model` in this process, with the route's prompts and checks and no HTTP hop: for `reflect`
 * or a session in a back end. It reads no flag and has no cap on calls.
 */
export function createModelResolver(
  model: Model,
  { timeoutMs = DEFAULT_TIMEOUT_MS, onError }: ModelOptions = {},
): Resolver {
  assertModel(model)
  assertTimeout(timeoutMs)
  const resolver: Resolver = async (request, { signal }) => {
    try {
      return await askModel(model, parseRequest(request), timeoutMs, signal)
    } catch (error) {
      if (!signal?.aborted) report(error, onError)
      throw error
    }
  }
  return Object.assign(resolver, { timeoutMs })
}
