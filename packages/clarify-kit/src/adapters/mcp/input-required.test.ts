import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { acceptedContent, createMcpHandler, inputRequired, McpServer } from '@modelcontextprotocol/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createClarificationStore } from '../../session/eager'
import { createElicitationHandler } from '.'

// From protocol 2026-07-28 a server sends no request: its tool returns the questions, and is called again.

const choices = { room: ['Maple', 'Cedar'], day: ['Monday', 'Friday'] }

const askFor = (name) =>
  inputRequired.elicit({
    message: `Which ${name}?`,
    requestedSchema: { type: 'object', properties: { [name]: { type: 'string', enum: choices[name] } } },
  })

function createServer() {
  const server = new McpServer({ name: 'rooms', version: '1' })
  server.registerTool('book', {}, ({ mcpReq: { inputResponses } }) => {
    if (!inputResponses) return inputRequired({ inputRequests: { room: askFor('room'), day: askFor('day') } })
    const answers = { ...acceptedContent(inputResponses, 'room'), ...acceptedContent(inputResponses, 'day') }
    return { content: [{ type: 'text', text: `${answers.room} on ${answers.day}` }] }
  })
  return server
}

async function connect() {
  const store = createClarificationStore()
  const client = new Client(
    { name: 'chat', version: '1' },
    { capabilities: { elicitation: { form: {} } }, versionNegotiation: { mode: { pin: '2026-07-28' } } },
  )
  client.setRequestHandler('elicitation/create', createElicitationHandler(store))
  const route = createMcpHandler(createServer)
  const fetch = (url, init) => route.fetch(new Request(url, init))
  await client.connect(new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch }))
  onTestFinished(() => client.close())
  const shown = (text) => vi.waitUntil(() => store.getState().question?.text === text, 10_000)
  return { store, client, shown }
}

test('the questions that a tool returns are asked in turn, and it is called again with the answers', async () => {
  const { store, client, shown } = await connect()
  const result = client.callTool({ name: 'book' })
  await shown('Which room?')
  await store.getState().reply('the second one')
  await shown('Which day?')
  await store.getState().reply('friday')
  expect((await result).content).toEqual([{ type: 'text', text: 'Cedar on Friday' }])
})

test('aborting the call dismisses its list, and asks no more', async () => {
  const { store, client, shown } = await connect()
  const call = new AbortController()
  const result = client.callTool({ name: 'book' }, { signal: call.signal }).catch(() => 'aborted')
  await shown('Which room?')
  call.abort()
  expect(await result).toBe('aborted')
  await expect.poll(() => store.getState().status).toBe('idle')
  expect(store.getState().transcript.map(({ text }) => text)).toEqual(['Which room? Pick one.'])
})
