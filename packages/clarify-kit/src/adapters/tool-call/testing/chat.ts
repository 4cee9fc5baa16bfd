import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { configure, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { convertToModelMessages, jsonSchema, streamText } from 'ai'
import { expect, onTestFinished, vi } from 'vitest'
import { clarificationTools } from '../../ai-sdk/tool'

configure({ asyncUtilTimeout: 15_000 })
vi.setConfig({ testTimeout: 60_000 })

const list = (question, labels, more) => ({
  name: 'clarify',
  input: { question, options: labels.map((label) => ({ id: label.toLowerCase(), label })), ...more },
})
export const rooms = list('Which room?', ['Maple', 'Cedar'])
export const times = list('What time?', ['Morning', 'Evening'])
export const extras = list('What extras?', ['Projector', 'Whiteboard', 'Coffee'], { multiple: true })

export const picked = (...labels) => ({
  status: 'picked',
  options: labels.map((label) => ({ id: label.toLowerCase(), label })),
})

/** The same tool with no check on the server, so that bad input reaches the browser. */
export const uncheckedTools = { clarify: { inputSchema: jsonSchema({ type: 'object' }) } }

/**
 * Serves /api/chat from a real `streamText` and a provider that gives `replies` in order. After those, request n gets
 * "Answer n."; like a real provider, it refuses a conversation in which a call has no result.
 */
export async function serveChat(replies, tools = clarificationTools) {
  const provider = await startScriptedProvider(() => {
    const count = provider.requests.length
    const reply = replies[count - 1] ?? { text: `Answer ${count}.` }
    return typeof reply === 'function' ? reply() : reply
  })
  const model = createOpenAICompatible({ name: 'scripted', baseURL: provider.url, fetch })('any')
  let requestCount = 0
  const sent = []

  vi.stubGlobal('fetch', async (_url, { body }) => {
    requestCount++
    sent.push(JSON.parse(body))
    const { messages } = sent.at(-1)
    const modelMessages = messages[0].parts ? await convertToModelMessages(messages) : messages
    return streamText({
      model,
      tools,
      messages: modelMessages,
      maxRetries: 0,
      onError() {},
    }).toUIMessageStreamResponse()
  })
  onTestFinished(async () => {
    vi.unstubAllGlobals()
    await provider.close()
  })

  return {
    /** The bodies that the browser posted. */
    sent,
    /** Waits for the answer to request `count`, and checks that it is the last and what the model read for it. */
    async expectHeard(count, heard) {
      await screen.findByText(`Answer ${count}.`)
      await idle()
      expect(requestCount).toBe(count)
      const { messages } = provider.requests.at(-1).body
      const read = messages.filter(({ role }) => role !== 'assistant')
      expect(read.map(({ role, content }) => (role === 'tool' ? JSON.parse(content) : content))).toEqual(heard)
    },
  }
}

export const idle = () => waitFor(() => expect(screen.getByTestId('chat')).toHaveAttribute('aria-busy', 'false'))
/** A pill's name may have a marker before its label. */
const labelled = (label) => ({ name: new RegExp(`^(\\w\\W* )?${label}$`) })
export const pill = (name) => screen.getByRole('button', labelled(name))
export const livePill = (name) =>
  waitFor(() => {
    const live = screen.getAllByRole('button', labelled(name)).at(-1)
    expect(live).not.toHaveAttribute('aria-disabled', 'true')
    return live
  })
export const click = async (name) => userEvent.click(await livePill(name))
export const prompted = (text) => waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(text))

export async function type(text) {
  await userEvent.click(screen.getByRole('textbox'))
  await userEvent.paste(text)
  await userEvent.keyboard('{Enter}')
}

/** A reply that the provider holds back until `release` is called. */
export function held(reply) {
  let release
  const promise = new Promise((resolve) => (release = () => resolve(reply)))
  return { reply: () => promise, release }
}
