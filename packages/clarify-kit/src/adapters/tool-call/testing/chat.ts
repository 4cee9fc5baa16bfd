import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { startScriptedProvider } from '@clarify-kit/scripted-provider'
import { cleanup, configure, render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { createAgentUIStreamResponse, jsonSchema, ToolLoopAgent } from 'ai'
import { createElement, StrictMode } from 'react'
import { expect, onTestFinished, vi } from 'vitest'
import { clarificationTools } from '../../ai-sdk/tool'

configure({ asyncUtilTimeout: 15_000, getElementError: (message) => new Error(message) })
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

const toResponse = ({ messages }, answer) => answer(messages)

/**
 * Serves /api/chat from a real agent of the AI SDK and a provider that gives `replies` in order. After those, request n gets
 * "Answer n."; like a real provider, it refuses a conversation in which a call has no result. `respond` is the route.
 */
export async function serveChat(replies, tools = clarificationTools, respond = toResponse) {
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
    return respond(sent.at(-1), async (messages, options) => {
      const agent = new ToolLoopAgent({ model, tools, maxRetries: 0, stopWhen: () => true, onError() {} })
      if (messages[0].parts) return createAgentUIStreamResponse({ agent, uiMessages: messages, ...options })
      return (await agent.stream({ messages })).toUIMessageStreamResponse()
    })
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
      expect(
        read.map(({ role, content }) => (role === 'tool' && content.startsWith('{') ? JSON.parse(content) : content)),
      ).toEqual(heard)
    },
  }
}

export const idle = () => waitFor(() => expect(screen.getByTestId('chat')).toHaveAttribute('aria-busy', 'false'))

// Queries by role, and the check for `pointer-events`, compute styles. In jsdom that is most of a test's time.
const user = () => userEvent.setup({ pointerEventsCheck: 0, delay: null })

/** The last button with this label, which may have a marker before it. */
export function pill(label) {
  const isLabelled = ({ textContent }) => new RegExp(`^(\\w\\W*)?${label}$`).test(textContent.trim())
  const button = [...document.querySelectorAll('button')].findLast(isLabelled)
  if (!button) throw new Error(`No button is labelled "${label}".`)
  return button
}
export const livePill = (name) =>
  waitFor(() => {
    expect(pill(name)).not.toHaveAttribute('aria-disabled', 'true')
    return pill(name)
  })
export const click = async (name) => user().click(await livePill(name))
/** Waits for a form's review, and gives its Send. A composer's button has the same label. */
export const reviewed = () => waitFor(() => screen.getByText('Send', { selector: '[data-control], [data-control] *' }))
export const send = async () => user().click(await reviewed())
export const prompted = (text) => waitFor(() => expect(document.querySelector('[role=status]')).toHaveTextContent(text))

export async function type(text) {
  const typist = user()
  await typist.click(document.querySelector('form input, form textarea'))
  await typist.paste(text)
  await typist.keyboard('{Enter}')
}

/** A reply that the provider holds back until `release` is called. */
export function held(reply) {
  let release
  const promise = new Promise((resolve) => (release = () => resolve(reply)))
  return { reply: () => promise, release }
}

function forgetKit(value) {
  if (!value || typeof value !== 'object') return
  delete value.clarifyKit
  Object.values(value).forEach(forgetKit)
}

/** Serves `replies`, mounts `Chat` with a `disk` object to keep its messages on, and sends "book". */
export async function startChat(Chat, replies, { tools, respond, ...props } = {}) {
  const server = await serveChat(replies, tools, respond)
  const disk = {}
  const mount = () => render(createElement(Chat, { disk, ...props }), { wrapper: StrictMode })
  mount()
  await idle()
  await type('book')

  /** `bare` leaves only what any chat stores: the texts, the calls and their results. */
  async function reload({ bare = false } = {}) {
    // Chat libraries write their history from a timer.
    await new Promise((resolve) => setTimeout(resolve))
    cleanup()
    if (bare) forgetKit(disk)
    mount()
    await waitFor(() => expect(document.querySelector('[role=group]')).not.toBeNull())
  }
  return { ...server, reload }
}
