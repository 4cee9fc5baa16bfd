import { generateText, jsonSchema, Output, type CallSettings, type LanguageModel } from 'ai'
import type { Model } from '../../server/model'

type Settings = Omit<CallSettings, 'abortSignal' | 'maxRetries' | 'timeout'> &
  Pick<Parameters<typeof generateText>[0], 'providerOptions' | 'experimental_telemetry'>

/**
 * Turns an AI SDK language model into a `Model`. It asks for structured output and never retries.
 * `settings` go to `generateText`; a reasoning model needs a `maxOutputTokens` there that leaves it room to think.
 */
export function fromAiSdk(languageModel: LanguageModel, settings: Settings = {}): Model {
  return async ({ system, prompt, schema, maxOutputTokens, signal }) => {
    const { output } = await generateText({
      ...settings,
      model: languageModel,
      system,
      prompt,
      output: Output.object({ schema: jsonSchema(schema) }),
      maxOutputTokens: settings.maxOutputTokens ?? maxOutputTokens,
      maxRetries: 0,
      abortSignal: signal,
    })
    return output
  }
}
