import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { BuiltInAgent, CopilotRuntime, createCopilotRuntimeHandler } from '@copilotkit/runtime/v2'
import { onTestFinished } from 'vitest'
import { allow, serveInProcess } from '../../testing/network'

export const runtimeUrl = 'http://localhost:4000/api/copilotkit'

/** CopilotKit's own runtime and agent, on a scripted model that refuses a call with no result, as real ones do. */
export async function serveAgent(script) {
  const provider = await startScriptedProvider(script)
  onTestFinished(provider.close)
  allow(provider.url)
  const model = createOpenAICompatible({ name: 'scripted', baseURL: provider.url })('any')
  const runtime = new CopilotRuntime({ agents: { default: new BuiltInAgent({ model, maxRetries: 0 }) } })
  serveInProcess(runtimeUrl, createCopilotRuntimeHandler({ runtime, basePath: '/api/copilotkit' }))
  return provider
}
