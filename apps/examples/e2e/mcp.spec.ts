import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { expect, test } from '@playwright/test'
import { createClarificationStore } from 'clarify-kit/core'
import { createClient } from '../src/mcp/client'

test('the MCP client answers a choice from a typed reply, and declines free text', async () => {
  const store = createClarificationStore()
  const reasons = []
  const client = createClient(store, (reason) => void reasons.push(reason))
  const server = new Server({ name: 'rooms', version: '1.0.0' })
  const [near, far] = InMemoryTransport.createLinkedPair()
  await Promise.all([client.connect(near), server.connect(far)])
  const elicit = (room) =>
    server.elicitInput({ message: 'Which room?', requestedSchema: { type: 'object', properties: { room } } })

  const answer = elicit({ type: 'string', enum: ['Maple', 'Cedar'] })
  await expect.poll(() => store.getState().status).toBe('asking')
  await store.getState().reply('second')
  expect(await answer).toEqual({ action: 'accept', content: { room: 'Cedar' } })

  expect(await elicit({ type: 'string' })).toMatchObject({ action: 'decline' })
  expect(reasons).toEqual([expect.stringContaining('"room"')])
  await client.close()
})
