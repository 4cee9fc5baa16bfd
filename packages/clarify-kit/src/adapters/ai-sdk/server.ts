export type { ClarifyToolInput, ClarifyToolOutput } from '../../bridge/contract'
export { fromAiSdk } from './model'
export { clarificationTools } from './tool'
