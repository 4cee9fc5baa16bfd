import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { bookingScript } from './script'

const { MODEL_BASE_URL, MODEL_NAME, MODEL_API_KEY } = process.env
let scripted: Promise<{ url: string }> | undefined

export const modelName = MODEL_BASE_URL ? MODEL_NAME || 'none (set MODEL_NAME)' : undefined

/** It takes its time, as a model does. */
const startScripted = () =>
  startScriptedProvider((request) => ({ ...bookingScript(request), delayMs: 600, pieceDelayMs: 5 }))

/** The endpoint named in `.env`, or else a scripted one on loopback. */
export async function getModel() {
  if (MODEL_BASE_URL && !MODEL_NAME) throw new Error('MODEL_BASE_URL is set in .env, but MODEL_NAME is not.')
  const baseURL = MODEL_BASE_URL || (await (scripted ??= startScripted())).url
  return createOpenAICompatible({ name: 'example', baseURL, apiKey: MODEL_API_KEY || undefined })(
    MODEL_NAME || 'script',
  )
}

export const instructions = `You book meeting rooms in a sample office. The rooms are Maple (first floor, 4 seats), \
Cedar (second floor, 10 seats) and Birch (ground floor, 6 seats). Extras are a projector, a whiteboard and coffee. \
When a request leaves a choice open, use the clarify tool. Keep your answers short.`
