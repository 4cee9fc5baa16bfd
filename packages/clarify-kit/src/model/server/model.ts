/** What a `Model` is given. */
export interface ModelCall {
  /** The instructions. They are fixed, and hold nothing that a person typed. */
  system: string
  /** The data, as one JSON document. */
  prompt: string
  /** A JSON Schema for the answer. It is fixed for each task, and uses only what Anthropic, OpenAI and Gemini all take. */
  schema: Record<string, unknown>
  /** The most tokens that the answer needs, with room for a model that thinks first. Pass it on to the provider. */
  maxOutputTokens: number
  /** Aborts when time is up or the caller has gone. Pass it on to the provider. */
  signal: AbortSignal
}

/** One call to a language model. It resolves to the answer, parsed or as JSON text, and should not retry. */
export type Model = (call: ModelCall) => Promise<unknown>
