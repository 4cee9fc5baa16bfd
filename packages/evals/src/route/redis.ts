// Shows that two instances of the route share one limit. It starts its own redis-server, on loopback.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { createInterface } from 'node:readline'
import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { check, stopAfter } from './checks'
import { startInstance } from './start-instance'
import { chooseRequest, rightAnswer } from './traffic'

/** As in shared-limit.ts. */
const LIMIT = 20
const SENT = 60

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function startRedis() {
  const port = await freePort()
  const child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''])
  await once(child, 'spawn').catch((cause) => {
    throw new Error('This run needs redis-server on the PATH.', { cause })
  })
  process.on('exit', () => child.kill())
  for await (const line of createInterface(child.stdout)) {
    if (line.includes('Ready to accept connections')) {
      return { url: `redis://127.0.0.1:${port}`, stop: () => child.kill() && once(child, 'exit') }
    }
  }
  throw new Error('redis-server ended before it was ready.')
}

stopAfter(60)
const redis = await startRedis()
const provider = await startScriptedProvider(({ lastText }) => ({ json: rightAnswer(lastText) }))
const settings = { providerUrl: provider.url, redisUrl: redis.url }
const routes = await Promise.all([startInstance(settings), startInstance(settings)])

const send = (user: string, serial: number) =>
  fetch(chooseRequest(routes[serial % 2]!.url, serial, { headers: { 'x-user': user } }).request)

const responses = await Promise.all(Array.from({ length: SENT }, (_, serial) => send('a', serial)))
const answered = responses.filter(({ ok }) => ok).length
const refused = responses.filter(
  ({ status, headers }) => status === 429 && Number(headers.get('retry-after')) > 0,
).length
check(`answered, of ${SENT} sent at once to two instances`, answered, answered === LIMIT)
check('refused with 429 and Retry-After', refused, refused === SENT - LIMIT)
check('calls that reached the provider', provider.requests.length, provider.requests.length === LIMIT)

const other = await send('b', 0)
check('status for another person', other.status, other.ok)

await redis.stop()
provider.reset()
const { status } = await send('c', 0)
check('status with Redis down', status, status === 500)
check('calls that reached the provider with Redis down', provider.requests.length, provider.requests.length === 0)

for (const route of routes) route.stop()
await provider.close()
