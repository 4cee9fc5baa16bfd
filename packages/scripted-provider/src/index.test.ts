import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { generateText, streamText, tool } from 'ai'
import { afterAll, expect, test } from 'vitest'
import { z } from 'zod'
import { startScriptedProvider } from './index'

const provider = await startScriptedProvider()
afterAll(provider.close)
const model = createOpenAICompatible({ name: 'scripted', baseURL: provider.url })('any')

test('answers from the script and records the request', async () => {
  provider.reset(({ lastText }) => ({ text: `You said ${lastText}` }))
  expect((await generateText({ model, prompt: 'hello' })).text).toBe('You said hello')
  expect(provider.requests).toMatchObject([{ lastRole: 'user', status: 200, aborted: false }])
})

test('streams text and tool calls in pieces', async () => {
  const input = { rooms: ['Maple room', 'Cedar room'] }
  provider.reset({ text: 'There are two rooms free.', toolCalls: [{ name: 'ask', input }] })
  const tools = { ask: tool({ inputSchema: z.object({ rooms: z.array(z.string()) }) }) }
  const result = streamText({ model, prompt: 'book a room', tools })
  const types = []
  for await (const part of result.fullStream) types.push(part.type)
  expect(types.filter((type) => type === 'text-delta').length).toBeGreaterThan(1)
  expect(types.filter((type) => type === 'tool-input-delta').length).toBeGreaterThan(1)
  expect(await result.text).toBe('There are two rooms free.')
  expect(await result.toolCalls).toMatchObject([{ toolName: 'ask', input }])
})

const call = { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'ask', arguments: '{}' } }] }
const result = { role: 'tool', tool_call_id: 'a', content: 'done' }
const user = { role: 'user', content: 'hello' }

test.each([
  ['one result', [user, call, result, user], 200],
  ['no result', [user, call], 400],
  ['text in place of the result', [user, call, user], 400],
  ['text before the result', [user, call, user, result], 400],
  ['two results', [user, call, result, result], 400],
])('a tool call with %s', async (_, messages, status) => {
  provider.reset({ text: 'ok' })
  const response = await fetch(`${provider.url}/chat/completions`, {
    method: 'POST',
    body: JSON.stringify({ messages }),
  })
  expect(response.status).toBe(status)
})
