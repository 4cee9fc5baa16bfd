import { generateText, jsonSchema, Output, type CallSettings, type LanguageModel } from 'ai'
import type { Model } from '../../model/server/model'

type TextOptions = Parameters<typeof generateText>[0]

/** Versions of the AI SDK differ in which of these they have. */
type PassedOn = Extract<keyof TextOptions, 'providerOptions' | 'headers' | 'telemetry' | 'experimental_telemetry'>

type Settings = Omit<CallSettings, 'abortSignal' | 'maxRetries' | 'timeout' | 'maxOutputTokens'> &
  Pick<TextOptions, PassedOn> & {
    /** In place of the kit's own cap. `null` sends none. */
    maxOutputTokens?: number | null
  }

/** OpenAI's reasoning models refuse `max_tokens`. */
const REFUSES_CAP = /(^|\/)(gpt-[5-9]|o\d)/

/**
 * Turns an AI SDK language model into a `Model`. It asks for structured output and never retries.
 * `settings` go to `generateText`. Give `temperature: 0` if the model takes one, so that a reply is always read alike.
 */
export function fromAiSdk(languageModel: LanguageModel, settings: Settings = {}): Model {
  const ownCap = settings.maxOutputTokens
  const modelId = typeof languageModel === 'string' ? languageModel : languageModel.modelId
  const isUncapped = ownCap === null || (ownCap === undefined && REFUSES_CAP.test(modelId))
  return async ({ system, prompt, schema, maxOutputTokens, signal }) => {
    const { output } = await generateText({
      ...settings,
      model: languageModel,
      system,
      prompt,
      output: Output.object({ schema: jsonSchema(schema) }),
      maxOutputTokens: isUncapped ? undefined : (ownCap ?? maxOutputTokens),
      maxRetries: 0,
      abortSignal: signal,
    })
    return output
  }
}
