import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { APICallError, NoObjectGeneratedError, NoOutputGeneratedError } from 'ai'
import { fromAiSdk } from 'clarify-kit/ai-sdk/server'
import { createModelResolver, type Model } from 'clarify-kit/server'
import { InputError, messageOf } from '../command'
import { MODEL_TIMEOUT_MS } from '../contenders/turn'

export interface Endpoint {
  url: string
  modelId: string
  apiKey?: string
}

/** The settings to try, in order. Reasoning models refuse a temperature, and some a cap too. */
const SETTINGS = [{ temperature: 0 }, {}, { maxOutputTokens: null }]

const TRIAL = {
  task: 'choose',
  input: 'before lunch',
  options: ['Morning', 'Evening'].map((label) => ({ id: label, label })),
} as const

/** Providers quote a bad key in their error. */
export const withoutKey = (error: unknown, { apiKey }: Endpoint) =>
  apiKey ? messageOf(error).replaceAll(apiKey, '[key]') : messageOf(error)

/** Text that is not JSON is the model's answer, though one that cannot be used, and no failure of the provider. */
const keepingBadAnswers =
  (model: Model): Model =>
  (call) =>
    model(call).catch((error: unknown) => {
      if (NoObjectGeneratedError.isInstance(error)) return error.text ?? ''
      if (NoOutputGeneratedError.isInstance(error)) return ''
      throw error
    })

/** The provider's error on one call, if there is one. */
async function tryOut(model: Model): Promise<unknown> {
  let hasAnswered = false
  const watched: Model = async (call) => {
    const output = await model(call)
    hasAnswered = true
    return output
  }
  const resolver = createModelResolver(watched, { timeoutMs: MODEL_TIMEOUT_MS, onError() {} })
  return resolver(TRIAL, new AbortController()).then(
    () => undefined,
    (error: unknown) => (hasAnswered ? undefined : error),
  )
}

/** The model, with the first settings that it takes. A session hides a failed call, so a wrong key must stop us here. */
export async function connect(endpoint: Endpoint): Promise<{ model: Model; settings: object }> {
  const { url: baseURL, modelId, apiKey } = endpoint
  if (!/^https?:\/\//.test(baseURL) || !URL.canParse(baseURL)) {
    throw new InputError(`--provider-url needs an http or https URL, not "${baseURL}".`)
  }
  const client = createOpenAICompatible({ name: 'evals', baseURL, apiKey, supportsStructuredOutputs: true })
  let error: unknown
  for (const settings of SETTINGS) {
    const model = keepingBadAnswers(fromAiSdk(client(modelId), settings))
    error = await tryOut(model)
    if (!error) return { model, settings }
    if (!APICallError.isInstance(error) || error.statusCode !== 400) break
  }
  throw new InputError(`A trial call to ${modelId} at ${baseURL} failed: ${withoutKey(error, endpoint)}`)
}
