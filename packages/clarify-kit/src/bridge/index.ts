export { createBridge } from './create'
export type { ClarifyToolInput, ClarifyToolOutput } from './contract'
export { clarifyTool } from './tool'
export type { Agent, AgentCall, Bridge, BridgeLine, BridgeView, Delivery } from './types'
