import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { fromAiSdk } from 'clarify-kit/ai-sdk'
import type { Resolver } from 'clarify-kit/core'
import { createClarificationHandler } from 'clarify-kit/server'
import { InputError, messageOf } from '../command'
import { MODEL_TIMEOUT_MS } from './turn'

/** A user's own model behind the real route, and a count of what it was asked. */
interface Provider {
  resolver: Resolver
  /** The calls so far, in a sentence. */
  summary: () => string
}

/** Makes one call first: a session hides a failed call, so a wrong key would otherwise score as the rules alone. */
export async function connectProvider(baseURL: string, modelId: string, apiKey?: string): Promise<Provider> {
  if (!/^https?:\/\//.test(baseURL) || !URL.canParse(baseURL)) {
    throw new InputError(`--provider-url needs an http or https URL, not "${baseURL}".`)
  }
  const client = createOpenAICompatible({ name: 'evals', baseURL, apiKey, supportsStructuredOutputs: true })
  const times: number[] = []
  const errors: string[] = []
  // Providers quote a bad key in their error.
  const withoutKey = (text: string) => (apiKey ? text.replaceAll(apiKey, '[key]') : text)

  const route = createClarificationHandler({
    model: fromAiSdk(client(modelId)),
    enabled: true,
    maxCallsPerMinute: Infinity,
    timeoutMs: MODEL_TIMEOUT_MS,
    onError: (error) => errors.push(withoutKey(messageOf(error))),
  })

  // The route is called in this process; only the provider is reached over HTTP.
  const resolver: Resolver = async (request, { signal }) => {
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(request),
      signal,
    }
    const [start, errorsBefore] = [performance.now(), errors.length]
    const response = await route(new Request('http://localhost/clarify', init))
    times.push(performance.now() - start)
    if (response.ok) return response.json()
    if (errors.length === errorsBefore) errors.push(await response.text())
    throw new Error(errors.at(-1))
  }

  const options = ['Morning', 'Evening'].map((label) => ({ id: label, label }))
  await resolver({ task: 'choose', input: 'before lunch', options }, { signal: new AbortController().signal }).catch(
    (error) => {
      throw new InputError(`A trial call to ${modelId} at ${baseURL} failed: ${messageOf(error)}`)
    },
  )
  times.length = 0

  function summary() {
    if (!times.length) return `No case needed ${modelId}.`
    const median = times.toSorted((a, b) => a - b)[times.length >> 1]?.toFixed(0)
    const lastError = errors.length ? ` The rules decided those. The last error: ${errors.at(-1)}` : ''
    return `Calls to ${modelId}: ${times.length}, with a median of ${median} ms. Failed: ${errors.length}.${lastError}`
  }
  return { resolver, summary }
}
