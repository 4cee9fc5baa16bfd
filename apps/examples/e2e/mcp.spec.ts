import { InMemoryTransport as Transport1 } from '@modelcontextprotocol/sdk/inMemory.js'
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js'
import { InMemoryTransport as Transport2, Server as Server2 } from '@modelcontextprotocol/server'
import { expect, test } from '@playwright/test'
import { createClarificationStore } from 'clarify-kit/core'
import { createClient as createClient2 } from '../src/mcp/client'
import { createClient as createClient1 } from '../src/mcp/client-v1'

const sdks = [
  { version: 1, createClient: createClient1, Server: Server1, Transport: Transport1 },
  { version: 2, createClient: createClient2, Server: Server2, Transport: Transport2 },
]

for (const { version, createClient, Server, Transport } of sdks) {
  test(`the client on MCP SDK ${version} answers a choice from a typed reply, asks an approval, and fills a field`, async () => {
    const store = createClarificationStore()
    const client = createClient(store, 'Rooms')
    const server = new Server({ name: 'rooms', version: '1.0.0' })
    const [near, far] = Transport.createLinkedPair()
    await Promise.all([client.connect(near), server.connect(far)])
    const elicit = (room) =>
      server.elicitInput({ message: 'Which room?', requestedSchema: { type: 'object', properties: { room } } })

    const answer = elicit({ type: 'string', enum: ['Maple', 'Cedar'] })
    await expect.poll(() => store.getState().status).toBe('asking')
    await store.getState().reply('second')
    expect(await answer).toEqual({ action: 'accept', content: { room: 'Cedar' } })

    const approval = server.elicitInput({ message: 'Book it?', requestedSchema: { type: 'object', properties: {} } })
    await expect.poll(() => store.getState().question).toMatchObject({ text: 'Book it?', source: 'Rooms' })
    await store.getState().reply('yes')
    expect(await approval).toEqual({ action: 'accept', content: {} })

    const number = elicit({ type: 'integer' })
    await expect.poll(() => store.getState().status).toBe('asking')
    await store.getState().reply('204')
    expect(await number).toEqual({ action: 'accept', content: { room: 204 } })
    await client.close()
  })
}
