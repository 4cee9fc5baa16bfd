// One instance of the route, as a host would run it. `startInstance` forks this file.
import type { Server } from 'node:http'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { serve } from '@hono/node-server'
import { fromAiSdk } from 'clarify-kit/ai-sdk/server'
import { createClarificationHandler } from 'clarify-kit/server'
import { messageOf } from '../command'
import { sharedLimit } from './shared-limit'
import type { InstanceSettings, Usage } from './start-instance'

const { providerUrl, redisUrl } = JSON.parse(process.argv[2]!) as InstanceSettings
const provider = createOpenAICompatible({ name: 'scripted', baseURL: providerUrl, supportsStructuredOutputs: true })

const handler = createClarificationHandler({
  model: fromAiSdk(provider('any')),
  enabled: true,
  authorize: () => true, // it listens on loopback alone, and its provider is scripted
  timeoutMs: 20_000,
  maxCallsPerMinute: Infinity,
  rateLimit: redisUrl ? sharedLimit(redisUrl, (request) => request.headers.get('x-user') ?? '') : undefined,
  onError: (error) => console.error(`onError: ${messageOf(error)}`),
})

const server = serve({ fetch: handler, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }, ({ port }) =>
  process.send!(port),
) as Server
// Closing an idle connection can race with a busy client that is about to reuse it.
server.keepAliveTimeout = 0

process.on('message', async () => {
  const { user, system } = process.cpuUsage()
  // Finalizers run between collections, and free more.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc!()
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
  const { user: userAfter, system: systemAfter } = process.cpuUsage()
  process.send!({
    cpuMsBefore: (user + system) / 1000,
    cpuMsAfter: (userAfter + systemAfter) / 1000,
    heapBytes: process.memoryUsage().heapUsed,
  } satisfies Usage)
})
process.on('disconnect', () => process.exit())
