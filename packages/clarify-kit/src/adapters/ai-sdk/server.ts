export type { ClarifyToolInput, ClarifyToolOutput } from '../tool-call/contract'
export { fromAiSdk } from './model'
export { clarificationTools } from './tool'
