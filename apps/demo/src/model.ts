import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { fromAiSdk } from 'clarify-kit/ai-sdk'

const {
  CLARIFICATION_LLM_FALLBACK,
  MODEL_BASE_URL = '',
  MODEL_NAME = '',
  MODEL_API_KEY,
  MODEL_TEMPERATURE,
} = process.env

const provider = createOpenAICompatible({
  name: 'demo',
  baseURL: MODEL_BASE_URL,
  apiKey: MODEL_API_KEY,
  supportsStructuredOutputs: true,
})

export const model = fromAiSdk(
  provider(MODEL_NAME),
  MODEL_TEMPERATURE ? { temperature: Number(MODEL_TEMPERATURE) } : {},
)

/** One line for the server's log. The error object itself holds the whole request, with the person's text. */
export const logError = (error: unknown) => console.error(`The model call failed: ${error}`)

/** Whether the model fallback is on, and in words which model it uses or what it lacks. */
export interface Fallback {
  enabled: boolean
  detail: string
}

function readFallback(): Fallback {
  if (CLARIFICATION_LLM_FALLBACK !== 'true') {
    return { enabled: false, detail: 'To add a model, see .env.example.' }
  }
  if (!MODEL_BASE_URL || !MODEL_NAME) {
    return { enabled: false, detail: `${MODEL_BASE_URL ? 'MODEL_NAME' : 'MODEL_BASE_URL'} is missing from .env.` }
  }
  return { enabled: true, detail: `Replies that the rules cannot read go to ${MODEL_NAME}.` }
}

export const fallback = readFallback()
