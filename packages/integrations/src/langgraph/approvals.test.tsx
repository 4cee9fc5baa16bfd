import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessage } from '@langchain/core/messages'
import { Client } from '@langchain/langgraph-sdk'
import { render, screen, waitFor } from '@testing-library/react'
import { createAgent, humanInTheLoopMiddleware, tool } from 'langchain'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { asksToRun, clicks, livePill, says, ticked } from '../testing/person'
import { Chat as ReactChat } from './Chat'
import { SdkChat } from './testing/SdkChat'
import { serveGraph } from './testing/server'

/** An agent whose model wants to run `commands` on "tidy up". `read` has what followed that call, in its last request. */
function agentOf(commands, review, interruptMode) {
  const seen = { ran: [], read: [] }
  class Model extends BaseChatModel {
    _llmType() {
      return 'scripted'
    }
    bindTools = () => this
    async _generate(messages) {
      seen.read = messages.slice(2).map(({ type, text }) => `${type}: ${text}`)
      const tool_calls = commands.map((command) => ({ id: crypto.randomUUID(), name: 'shell', args: { command } }))
      const { type, text } = messages.at(-1)
      const reply = text === 'tidy up' ? { content: '', tool_calls } : type === 'human' ? `Heard: ${text}` : 'Done.'
      return { generations: [{ text: '', message: new AIMessage(reply) }] }
    }
  }
  const run = ({ command }) => seen.ran.push(command) && 'ran'
  const { graph } = createAgent({
    model: new Model({}),
    tools: [tool(run, { name: 'shell', schema: z.object({ command: z.string() }) })],
    middleware: [humanInTheLoopMiddleware({ interruptOn: { shell: review }, interruptMode })],
  })
  return { graph, seen }
}

describe.each([
  ['@langchain/react', ReactChat],
  ['@langchain/langgraph-sdk/react', SdkChat],
])('useStream of %s', (_, Chat) => {
  async function start({ commands = ['rm a'], review = true, mode } = {}) {
    const { graph, seen } = agentOf(commands, review, mode)
    const server = serveGraph(graph)
    const { thread_id } = await new Client({ apiUrl: 'http://localhost:2024' }).threads.create()
    const { rerender } = render(<Chat threadId={thread_id} />)
    await says('tidy up')
    await asksToRun('rm')
    return { server, seen, reload: () => rerender(<Chat key="again" threadId={thread_id} />) }
  }

  test('a yes runs the tool once, also after a reload, and the next request is asked anew', async () => {
    const { seen, reload } = await start()
    reload()
    await asksToRun('rm a')
    expect(seen.ran).toEqual([])
    await says('yes')
    await screen.findByText('Done.')
    expect([seen.ran, ticked()]).toEqual([['rm a'], ['Allow']])
    await says('tidy up')
    await clicks('Deny')
    await waitFor(() => expect(screen.getAllByText('Done.')).toHaveLength(2))
    expect(seen.ran).toEqual(['rm a'])
  })

  test.each([
    ['no, use trash instead', true],
    ['what does that delete?', true],
    ['show me my unpaid invoices', { allowedDecisions: ['approve', 'respond'] }],
  ])('%j denies, and the model reads it as the result', async (text, review) => {
    const { seen } = await start({ review })
    await says(text)
    await screen.findByText('Done.')
    expect(seen).toEqual({ ran: [], read: [expect.stringMatching(/^tool: The user denied this/)] })
    expect(seen.read[0]).toContain(text.replace('no, ', ''))
    expect(screen.getAllByText(text)).toHaveLength(1)
  })

  test.each(['batched', 'per_call'])('each of several %s actions has its own decision', async (mode) => {
    const { seen, server } = await start({ commands: ['rm a', 'rm b'], mode })
    for (let turn = 0; turn < 2; turn++) {
      const details = await asksToRun('rm')
      await says(details.includes('rm b') ? 'yes' : 'no')
    }
    await screen.findByText('Done.')
    expect(seen.ran).toEqual(['rm b'])
    expect(server.resumes).toHaveLength(1)
  })

  test('a resume that the server refuses is asked again', async () => {
    const { seen, server } = await start()
    server.isDown = true
    await says('yes')
    await screen.findByRole('alert')
    await livePill('Allow')
    server.isDown = false
    await clicks('Allow')
    await screen.findByText('Done.')
    expect(seen.ran).toEqual(['rm a'])
  })
})
