import { CopilotChat, CopilotKitProvider, useInterrupt } from '@copilotkit/react-core/v2'
import { BuiltInAgent, defineTool } from '@copilotkit/runtime/v2'
import { render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { asksToRun, clicks, createGate, listOf, livePill, picked, says, ticked } from '../testing/person'
import { ChatView } from './ChatView'
import { runtimeUrl, serve, serveAgent } from './testing/server'

const shell = defineTool({
  name: 'shell',
  description: '',
  parameters: z.object({ command: z.string() }),
  interrupt: true,
})
const run = (command) => ({ name: 'shell', input: { command } })
const [approved, cancelled] = [{ approved: true }, { status: 'cancelled' }]

async function openChat(children) {
  const threadId = crypto.randomUUID()
  const app = (key) => (
    <CopilotKitProvider key={key} runtimeUrl={runtimeUrl} enableInspector={false}>
      {children}
      <CopilotChat threadId={threadId} chatView={ChatView} />
    </CopilotKitProvider>
  )
  const { rerender } = render(app())
  await says('tidy up')
  return () => rerender(app('again'))
}

const answer = ({ lastRole, lastText }) => ({ text: lastRole === 'user' ? `Heard: ${lastText}` : 'Done.' })

/** The built-in agent, whose model makes `toolCalls` on "tidy up". */
async function start({ toolCalls = [run('rm a')], otherwise = answer, beforeAsking, children } = {}) {
  const script = async (request) => {
    if (request.lastText !== 'tidy up') return otherwise(request)
    await beforeAsking
    return { toolCalls }
  }
  const model = await serveAgent(script, [shell])
  const told = () =>
    model.requests
      .at(-1)
      .body.messages.filter(({ role }) => role === 'tool' || role === 'user')
      .slice(1)
      .map(({ role, content }) => (role === 'tool' ? JSON.parse(content) : content))
  return { model, told, reload: await openChat(children) }
}

/** An agent that raises `interrupts` until they are answered. It gives the `resume` of each later run. */
async function startRaising(...interrupts) {
  const resumes = []
  async function* factory({ interrupt, input }) {
    await interrupt(interrupts)
    resumes.push(input.resume)
    yield { type: 'TEXT_MESSAGE_CHUNK', messageId: crypto.randomUUID(), role: 'assistant', delta: 'Done.' }
  }
  serve(new BuiltInAgent({ type: 'custom', factory }))
  await openChat()
  return resumes
}

test('a yes approves once, also after a reload, and the chat goes on', async () => {
  const { told, reload } = await start()
  await asksToRun('rm a')
  reload()
  await asksToRun('rm a')
  await says('yes')
  await screen.findByText('Done.')
  expect(ticked()).toEqual(['Allow'])
  reload()
  await screen.findByText('Done.')
  await says('thank you for that')
  await screen.findByText('Heard: thank you for that')
  expect(told()).toEqual([approved, 'thank you for that'])
})

test.each(['no, use trash instead', 'what does that delete?', 'show me my unpaid invoices'])(
  '%j denies, reaches the model, and shows once',
  async (text) => {
    const { told } = await start()
    await asksToRun('rm a')
    await says(text)
    await screen.findByText(/^Heard: /)
    expect(told()).toEqual([cancelled, expect.stringContaining(text.replace('no, ', ''))])
    expect(screen.getAllByText((line) => text.endsWith(line) && line.length > 9)).toHaveLength(1)
    expect(screen.getAllByText(/^Allow this action/)).toHaveLength(1)
  },
)

test('parallel interrupts are asked in turn, and resumed in one run', async () => {
  const { told, model } = await start({ toolCalls: [run('rm a'), run('rm b')] })
  await asksToRun('rm a')
  await says('no')
  await asksToRun('rm b')
  await says('yes')
  await screen.findByText('Done.')
  expect(told()).toEqual([cancelled, approved])
  expect(model.requests).toHaveLength(2)
})

test('an interrupt beside a `clarify` call is answered with it', async () => {
  const { told } = await start({
    toolCalls: [{ name: 'clarify', input: listOf('Where?', 'Attic', 'Shed') }, run('rm a')],
  })
  await clicks('Shed')
  await asksToRun('rm a')
  await says('yes')
  await screen.findByText('Done.')
  expect(told()).toEqual([picked('Shed'), approved])
})

test('a yes that was typed before the card allows nothing, and is not lost', async () => {
  const gate = createGate()
  const { told, model } = await start({ beforeAsking: gate.passed })
  await waitFor(() => expect(model.requests).toHaveLength(1))
  await says('yes')
  gate.open()
  await clicks('Deny')
  await screen.findByText('Heard: yes')
  expect(told()).toEqual([cancelled, 'yes'])
})

test('after a failed run it is asked again, and only the new decision counts', async () => {
  let isDown = true
  const { told, model } = await start({ otherwise: (request) => (isDown ? { status: 400 } : answer(request)) })
  await clicks('Allow')
  await waitFor(() => expect(model.requests).toHaveLength(2))
  isDown = false
  await clicks('Deny')
  await screen.findByText('Done.')
  expect(told()).toEqual([cancelled])
})

const schema = { type: 'object', properties: { approved: { type: 'boolean' } }, required: ['approved'] }

test.each([
  [{ reason: 'confirmation' }, 'yes', true],
  [{ reason: 'confirmation' }, 'no', false],
  [{ reason: 'app:deploy', responseSchema: schema }, 'yes', approved],
  [{ reason: 'app:deploy', responseSchema: schema }, 'no', { approved: false }],
])('%j gets %j in the shape that it asks for', async (interrupt, text, payload) => {
  const resumes = await startRaising({ id: 'one', message: 'Deploy?', ...interrupt })
  await livePill('Deny')
  await says(text)
  await screen.findByText('Done.')
  expect(resumes).toEqual([[{ interruptId: 'one', status: 'resolved', payload }]])
})

test('an interrupt that has expired is cancelled', async () => {
  const resumes = await startRaising({ id: 'one', reason: 'confirmation', expiresAt: '2020-01-01T00:00:00Z' })
  await screen.findByText('Done.')
  expect(resumes).toEqual([[{ interruptId: 'one', status: 'cancelled' }]])
})

test('typed text cancels the interrupts that the kit cannot ask', async () => {
  const resumes = await startRaising({ id: 'one', reason: 'input_required' }, { id: 'two', reason: 'confirmation' })
  await says('yes')
  await screen.findByText('Done.')
  expect(resumes).toEqual([['one', 'two'].map((interruptId) => ({ interruptId, status: 'cancelled' }))])
})

function OwnCard() {
  useInterrupt({ render: ({ resolve }) => <button onClick={() => resolve({ own: true })}>Mine</button> })
}

test('the kit leaves an interrupt to the host’s own `useInterrupt`', async () => {
  const { told } = await start({ children: <OwnCard /> })
  const own = await screen.findByText('Mine')
  await waitFor(() => expect(screen.queryByText('Deny')).toBeNull())
  await userEvent.click(own)
  await screen.findByText('Done.')
  expect(told()).toEqual([{ own: true }])
})
