import { Client as Client2, InMemoryTransport as Transport2 } from '@modelcontextprotocol/client'
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js'
import { InMemoryTransport as Transport1 } from '@modelcontextprotocol/sdk/inMemory.js'
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { Server as Server2 } from '@modelcontextprotocol/server'
import { onTestFinished } from 'vitest'
import { createElicitationHandler } from '..'
import { createClarificationStore } from '../../../session/eager'

/** Both versions of the SDK. `elicitation` is what each takes as the name of the request. */
export const sdks = [
  { version: 1, Client: Client1, Server: Server1, Transport: Transport1, elicitation: ElicitRequestSchema },
  { version: 2, Client: Client2, Server: Server2, Transport: Transport2, elicitation: 'elicitation/create' },
]

/** A real server, and a client that asks its requests in a new store. */
export async function connectTo({ Client, Server, Transport, elicitation }, { config, ...options } = {}) {
  const store = createClarificationStore(config)
  const client = new Client({ name: 'chat', version: '1' }, { capabilities: { elicitation: { form: {}, url: {} } } })
  client.setRequestHandler(elicitation, createElicitationHandler(store, options))
  const server = new Server({ name: 'rooms', version: '1' })
  const [near, far] = Transport.createLinkedPair()
  await Promise.all([client.connect(near), server.connect(far)])
  onTestFinished(() => client.close())
  // SDK 1 ignores the cancellation of request 0, which is a server's first.
  await server.ping()
  return { store, server, client }
}
