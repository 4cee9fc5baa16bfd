export { createClarificationHandler, type ClarificationHandlerOptions, type RateLimitResult } from './handler'
export type { Model, ModelCall } from './model'
export type { ModelOptions } from './model-options'
export { createModelResolver } from './model-resolver'
