import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { BuiltInAgent, CopilotRuntime, createCopilotRuntimeHandler } from '@copilotkit/runtime/v2'
import { createOpenAICompatible } from 'openai-compatible-for-ai-6'
import { onTestFinished } from 'vitest'
import { allow, serveInProcess } from '../../testing/network'

export const runtimeUrl = 'http://localhost:4000/api/copilotkit'

/** CopilotKit's own runtime for `agent`. */
export function serve(agent) {
  const runtime = new CopilotRuntime({ agents: { default: agent } })
  serveInProcess(runtimeUrl, createCopilotRuntimeHandler({ runtime, basePath: '/api/copilotkit' }))
}

/** CopilotKit's own agent, on a scripted model that refuses a call with no result, as real ones do. */
export async function serveAgent(script, tools) {
  const provider = await startScriptedProvider(script)
  onTestFinished(provider.close)
  allow(provider.url)
  const model = createOpenAICompatible({ name: 'scripted', baseURL: provider.url })('any')
  serve(new BuiltInAgent({ model, tools, maxRetries: 0 }))
  return provider
}
