import {
  CopilotChat,
  CopilotChatView,
  CopilotKitProvider,
  useAgent,
  useCopilotKit,
  useFrontendTool,
  useHumanInTheLoop,
} from '@copilotkit/react-core/v2'
import { act, render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { clarifyTool } from 'clarify-kit/bridge'
import { useCopilotClarification } from 'clarify-kit/copilotkit'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import {
  booked,
  booking,
  clicks,
  createGate,
  listOf,
  livePill,
  picked,
  reviewed,
  says,
  ticked,
} from '../testing/person'
import { ChatView } from './ChatView'
import { runtimeUrl, serveAgent } from './testing/server'

const rooms = { name: 'clarify', input: listOf('Which room?', 'Maple', 'Cedar', 'Birch') }
const days = { name: 'clarify', input: listOf('Which day?', 'Monday', 'Friday') }
const dim = { name: 'dim', input: {} }

const answer = ({ lastRole, lastText }) => ({ text: lastRole === 'user' ? `Heard: ${lastText}` : 'Done.' })

/** Another tool of the app's, and its way to run the agent again. */
function Extras() {
  const { agent } = useAgent()
  const { copilotkit } = useCopilotKit()
  useFrontendTool({ name: 'dim', parameters: z.object({}), handler: async () => ({ status: 'dimmed' }) })
  return <button onClick={() => void copilotkit.runAgent({ agent })}>Retry</button>
}

/** Opens a chat whose model makes `toolCalls` on "book a room", and leaves all else to `otherwise`. */
async function start({ toolCalls = [rooms], otherwise = answer, beforeAsking, chatProps } = {}) {
  const model = await serveAgent(async (request) => {
    if (request.lastText !== 'book a room') return otherwise(request)
    await beforeAsking
    return { toolCalls }
  })
  let keys = { page: 0, chat: 0, threadId: crypto.randomUUID() }
  const app = () => (
    <CopilotKitProvider key={keys.page} runtimeUrl={runtimeUrl} enableInspector={false}>
      <Extras />
      <CopilotChat key={keys.chat} threadId={keys.threadId} chatView={ChatView} {...chatProps} />
    </CopilotKitProvider>
  )
  const { rerender } = render(app())
  await says('book a room')
  return {
    threadId: keys.threadId,
    model,
    show(changes) {
      keys = { ...keys, ...changes }
      rerender(app())
    },
    /** What is new to the model in each request after the first. */
    told: () =>
      model.requests
        .slice(1)
        .map(({ body: { messages } }) =>
          messages
            .slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
            .map(({ role, content }) => (role === 'tool' ? JSON.parse(content) : content)),
        ),
  }
}

const typed = () =>
  [...document.querySelectorAll('[data-testid=copilot-user-message], [data-line=person]')].map((it) => it.textContent)

test('the model gets the tool, a typed pick answers it once, and a pause costs no request', async () => {
  const { model, told } = await start()
  await livePill('Cedar')
  await says('hmm')
  await screen.findByText('No rush. Which room?')
  await says('the second one')
  await screen.findByText('Done.')
  expect(told()).toEqual([[picked('Cedar')]])
  expect(ticked()).toEqual(['Cedar'])
  expect(typed()).toEqual(['book a room', 'hmm', 'the second one'])
  expect(screen.getByRole('textbox')).toHaveValue('')

  const { description, parameters } = model.requests[0].body.tools.find((it) => it.function.name === 'clarify').function
  expect(description).toBe(clarifyTool.description)
  expect(Object.keys(parameters.properties)).toEqual(Object.keys(clarifyTool.parameters.properties))
  expect(clarifyTool.parameters.additionalProperties).toBe(false)
})

test('clicks in a row and re-renders answer once, with the pick that stays ticked', async () => {
  const { told, show } = await start()
  const [maple, cedar] = [await livePill('Maple'), await livePill('Cedar')]
  show()
  act(() => [maple, maple, cedar].forEach((pill) => pill.click()))
  show()
  await userEvent.dblClick(cedar)
  await screen.findByText('Done.')
  expect(told()).toEqual([[picked('Maple')]])
  expect(ticked()).toEqual(['Maple'])
})

test('a correction after the result has left is a message, and moves no tick', async () => {
  const gate = createGate()
  const { told } = await start({ otherwise: (request) => gate.passed.then(() => answer(request)) })
  await clicks('Maple')
  await says('sorry, I meant cedar')
  expect(typed()).toEqual(['book a room', 'sorry, I meant cedar'])
  gate.open()
  await screen.findByText('Heard: sorry, I meant cedar')
  expect(told()).toEqual([[picked('Maple')], ['sorry, I meant cedar']])
  expect(ticked()).toEqual(['Maple'])
  expect(typed()).toEqual(['book a room', 'sorry, I meant cedar'])
})

const afterwards = { 'as it is': {}, 'after a remount': { chat: 1 }, 'after a reload': { page: 1 } }

test.each(
  Object.keys(afterwards).flatMap((when) => [
    ['show me my unpaid invoices', when, { status: 'skipped' }],
    ['cedar, and order some coffee', when, picked('Cedar')],
  ]),
)('%j goes in one request with the result: %s', async (text, when, result) => {
  const { told, show } = await start()
  await livePill('Cedar')
  show(afterwards[when])
  await livePill('Cedar')
  await says(text)
  await screen.findByText(`Heard: ${text}`)
  await says('thanks')
  await screen.findByText('Heard: thanks')
  expect(told()).toEqual([[result, text], ['thanks']])
  expect(typed()).toEqual(['book a room', text, 'thanks'])
})

test.each(['after a remount', 'after a reload'])('a pick is still ticked %s, and is not sent again', async (when) => {
  const { told, show } = await start()
  await clicks('Birch')
  await screen.findByText('Done.')
  show(afterwards[when])
  await screen.findByText('Done.')
  await says('thanks')
  await screen.findByText('Heard: thanks')
  expect(ticked()).toEqual(['Birch'])
  expect(told()).toEqual([[picked('Birch')], ['thanks']])
})

test('what the model never saw survives a remount', async () => {
  const { show } = await start()
  await livePill('Cedar')
  await says('hmm')
  show({ chat: 1 })
  await livePill('Cedar')
  expect(typed()).toEqual(['book a room', 'hmm'])
})

test('the host’s callbacks run, and its own pills are shown', async () => {
  const onSelect = vi.fn()
  const Pills = ({ session, question }) => <button onClick={() => session.select('birch', question.id)}>Mine</button>
  function OwnView(props) {
    const chat = { agent: useAgent().agent, context: useCopilotKit(), props }
    const { tool, viewProps } = useCopilotClarification(chat, { onSelect, Pills })
    useHumanInTheLoop(tool)
    return <CopilotChatView {...viewProps} />
  }
  const { told } = await start({ chatProps: { chatView: OwnView } })
  await userEvent.click(await screen.findByText('Mine'))
  await screen.findByText('Done.')
  expect(onSelect).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ id: 'birch' }), expect.anything())
  expect(told()).toEqual([[picked('Birch')]])
})

test('a pick typed before the pills appear only suggests', async () => {
  const gate = createGate()
  const { model, told } = await start({ beforeAsking: gate.passed })
  await waitFor(() => expect(model.requests).toHaveLength(1))
  await says('Birch')
  gate.open()
  await screen.findByText('Did you mean Birch?')
  await says('yes')
  await screen.findByText('Done.')
  expect(told()).toEqual([[picked('Birch')]])
  expect(typed()).toEqual(['book a room', 'Birch', 'yes'])
})

test('parallel calls are answered together, and the first can change until then', async () => {
  const { told } = await start({ toolCalls: [rooms, days] })
  await clicks('Maple')
  await livePill('Friday')
  await says('sorry, I meant cedar')
  await clicks('Friday')
  await screen.findByText('Done.')
  expect(told()).toEqual([[picked('Cedar'), picked('Friday')]])
  expect(ticked().sort()).toEqual(['Cedar', 'Friday'])
})

test('a change of topic skips every call, and the app’s other tools still run', async () => {
  const { told } = await start({ toolCalls: [dim, rooms, dim, days] })
  await livePill('Maple')
  await says('show me my unpaid invoices')
  await screen.findByText('Heard: show me my unpaid invoices')
  const [dimmed, skipped] = [{ status: 'dimmed' }, { status: 'skipped' }]
  expect(told()).toEqual([[dimmed, skipped, dimmed, skipped, 'show me my unpaid invoices']])
})

test('a question that follows an answer is asked too', async () => {
  const otherwise = vi.fn(answer).mockReturnValueOnce({ toolCalls: [days] })
  const { told } = await start({ otherwise })
  await clicks('Maple')
  await clicks('Friday')
  await screen.findByText('Done.')
  expect(told()).toEqual([[picked('Maple')], [picked('Friday')]])
})

test('the model is told of a list that is not valid', async () => {
  const { told } = await start({ toolCalls: [{ name: 'clarify', input: listOf('Which?', 'Maple', 'Maple') }] })
  await screen.findByText('Done.')
  expect(told()).toEqual([[{ status: 'invalid', reason: expect.stringContaining('repeated') }]])
})

test('after a failed run, the next one has the same result, once', async () => {
  const onError = vi.fn()
  const otherwise = vi.fn(answer).mockReturnValueOnce({ status: 400, text: 'Not now.' })
  const { told } = await start({ otherwise, chatProps: { onError } })
  await clicks('Maple')
  await waitFor(() => expect(onError).toHaveBeenCalled())
  await userEvent.click(screen.getByRole('button', { name: 'Retry' }))
  await screen.findByText('Done.')
  expect(told()).toEqual([[picked('Maple')], [picked('Maple')]])
  expect(ticked()).toEqual(['Maple'])
})

test('the chat goes on after Stop', async () => {
  const gate = createGate()
  const { model } = await start({ beforeAsking: gate.passed })
  await waitFor(() => expect(model.requests).toHaveLength(1))
  await userEvent.click(screen.getByTestId('copilot-send-button'))
  await says('hello')
  await screen.findByText('Heard: hello')
  gate.open()
})

test('each thread has its own list', async () => {
  const { told, show, threadId } = await start()
  await livePill('Maple')
  show({ threadId: crypto.randomUUID() })
  await says('the first one')
  await screen.findByText('Heard: the first one')
  show({ threadId })
  await clicks('Birch')
  await screen.findByText('Done.')
  expect(told()).toEqual([['the first one'], [picked('Birch')]])
})

test('a chat with no thread id works', async () => {
  const { told } = await start({ chatProps: { threadId: undefined } })
  await clicks('Birch')
  await screen.findByText('Done.')
  expect(told()).toEqual([[picked('Birch')]])
})

test('an attachment waits while a list is open, and goes with the next message', async () => {
  const { model, told } = await start({ chatProps: { attachments: { enabled: true, accept: 'image/*' } } })
  await livePill('Maple')
  await userEvent.upload(document.querySelector('[type=file]'), new File(['x'], 'plan.png', { type: 'image/png' }))
  await screen.findByAltText('plan.png')
  await says('birch')
  await screen.findByText('Done.')
  await says('use this plan')
  await waitFor(() => expect(model.requests).toHaveLength(3))
  expect(told()).toMatchObject([[picked('Birch')], [[{ text: 'use this plan' }, { type: 'image_url' }]]])
})

test('a form goes on after a side question, and a reload at its review holds', async () => {
  const toolCalls = [{ name: 'clarify', input: booking }]
  const otherwise = (request) => (request.lastRole === 'user' ? { toolCalls } : answer(request))
  const { told, show } = await start({ toolCalls, otherwise })
  await clicks('Cedar')
  await says('show me my unpaid invoices')
  await waitFor(() => expect(screen.getAllByText(/How many seats/, { selector: '[data-line]' })).toHaveLength(2))
  await says('12')
  await reviewed()
  show({ page: 1 })
  await userEvent.click(await reviewed())
  await screen.findByText('Done.')
  const answers = [booked.answers[0], { question: 'How many seats?', options: [], unanswered: true }]
  expect(told()).toEqual([[{ status: 'skipped', answers }, 'show me my unpaid invoices'], [booked]])
  expect(Object.keys(sessionStorage).filter((key) => sessionStorage[key].includes('seats'))).toEqual([])
})
