import type { Model } from './model'

/** How a model is called, by the route, `createModelResolver` or `writeCues`. */
export interface ModelOptions {
  /** How long a call may take. Default 5000, and 60,000 in `writeCues`. */
  timeoutMs?: number
  /** Gets provider errors, timeouts, unusable answers and errors from hooks. Default `console.error`. */
  onError?: (error: unknown) => unknown
}

export const DEFAULT_TIMEOUT_MS = 5000

export function assertModel(model: unknown): asserts model is Model {
  if (typeof model !== 'function') {
    throw new TypeError('`model` must be a function. Wrap an AI SDK model in `fromAiSdk` from clarify-kit/ai-sdk.')
  }
}

export function assertTimeout(timeoutMs: number): void {
  if (!(timeoutMs > 0)) throw new RangeError(`\`timeoutMs\` must be above 0, not ${timeoutMs}.`)
}

const log = (error: unknown) => console.error('clarify-kit:', error)

/** A listener that throws or rejects must not change the response, or end the process. */
export function report(error: unknown, onError: ModelOptions['onError'] = log): void {
  new Promise((resolve) => resolve(onError(error))).catch(log)
}
