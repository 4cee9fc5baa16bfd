export type { ClarifyToolInput, ClarifyToolOutput } from '../../bridge/contract'
export { withLastMessage } from './last-message'
export { fromAiSdk } from './model'
export { clarificationTools, createClarificationTools } from './tool'
