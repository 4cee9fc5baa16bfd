import { Chat as ChatInstance } from '@ai-sdk/react'
import { act, render, screen, waitFor } from '@testing-library/react'
import { jsonSchema, lastAssistantMessageIsCompleteWithToolCalls } from 'ai'
import { describe, expect, test } from 'vitest'
import {
  click,
  held,
  idle,
  livePill,
  picked,
  pill,
  rooms,
  send,
  serveChat,
  times,
  type,
} from '../tool-call/testing/chat'
import { testConversations } from '../tool-call/testing/conversations'
import stored from './testing/stored-format-2.json'
import { testStoredChat, testTranscripts, transcript } from '../tool-call/testing/transcripts'
import { Chat } from './testing/Chat'
import { clarificationTools } from '.'

const sendAutomaticallyWhen = lastAssistantMessageIsCompleteWithToolCalls

describe('useChat', () => testConversations(Chat))
describe('useChat with sendAutomaticallyWhen and a throttle', () =>
  testConversations((props) => (
    <Chat {...props} sendAutomaticallyWhen={sendAutomaticallyWhen} experimental_throttle={5} throttle={5} />
  )))
testStoredChat(Chat, stored)
describe('the transcript of useChat', () => testTranscripts((props) => <Chat {...props} showsLines />))

test('text that waits for a response outlives a reload', async () => {
  const slow = held({ text: 'Booked.' })
  const [server, disk] = [await serveChat([slow.reply]), {}]
  const view = render(<Chat disk={disk} />)
  await type('book')
  await waitFor(() => expect(JSON.stringify(server.sent)).toContain('book'))
  await type('and order lunch')
  await waitFor(() => expect(JSON.stringify(disk)).toContain('and order lunch'))
  view.unmount()
  slow.release()
  render(<Chat disk={disk} />)
  await server.expectHeard(2, ['book', 'and order lunch'])
  expect(JSON.stringify(disk)).not.toContain('waiting')
})

async function asked(replies, { tools, options, ...props } = {}) {
  const server = await serveChat(replies, tools)
  const handle = { current: null }
  const view = render(<Chat handle={handle} {...props} />)
  await act(() => handle.current.sendMessage({ text: 'book' }, options))
  await livePill('Maple')
  return { ...server, ...view, handle }
}

test('questionOf follows the live one of several questions, and keeps the last', async () => {
  const call = { ...rooms, input: { ...rooms.input, moreQuestions: [times.input] } }
  const { handle } = await asked([{ toolCalls: [call] }])
  const shown = () =>
    handle.current.chat.messages[1].parts.flatMap((part) => handle.current.questionOf(part)?.text ?? [])
  expect(shown()).toEqual(['Which room?'])
  await click('Maple')
  expect(shown()).toEqual(['What time?'])
  await click('Evening')
  expect(shown()).toEqual(['Ready to send?'])
  await send()
  await screen.findByText('Answer 2.')
  expect(shown()).toEqual(['What time?'])
})

test('a request after a click carries the options of the last send', async () => {
  const { sent, expectHeard } = await asked([{ toolCalls: [rooms] }], { options: { body: { team: 'design' } } })
  await click('Maple')
  await expectHeard(2, ['book', picked('Maple')])
  expect(sent.map(({ team }) => team)).toEqual(['design', 'design'])
})

test('a blank message sends nothing and leaves the question open', async () => {
  const { expectHeard } = await asked([{ toolCalls: [rooms] }])
  await type('  ')
  await type('first')
  await expectHeard(2, ['book', picked('Maple')])
})

test('a message with a file goes to the model whole, after the call’s result', async () => {
  const { handle, expectHeard } = await asked([{ toolCalls: [rooms] }])
  const files = [{ type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AAAA' }]
  await act(() => handle.current.sendMessage({ text: 'second', files }))
  const message = [expect.objectContaining({ type: 'image_url' }), { type: 'text', text: 'second' }]
  await expectHeard(2, ['book', { status: 'undecided' }, message])
})

test('the model goes on only when the host’s own browser tool has its result too', async () => {
  const tools = { ...clarificationTools, locate: { inputSchema: jsonSchema({ type: 'object' }) } }
  const toolCalls = [rooms, { name: 'locate', input: {}, id: 'where' }]
  const { handle, sent, expectHeard } = await asked([{ toolCalls }], { tools, sendAutomaticallyWhen })
  await click('Maple')
  expect(sent).toHaveLength(1)
  await act(() => handle.current.chat.addToolOutput({ tool: 'locate', toolCallId: 'where', output: { floor: 2 } }))
  await expectHeard(2, ['book', picked('Maple'), { floor: 2 }])
})

test.each([
  ['for Friday', [{ status: 'undecided' }, 'for Friday']],
  ['Cedar', [picked('Cedar')], 'yes'],
])('%j, typed just before the pills appear, shows once and does not close them', async (text, heard, yes) => {
  const slow = held({ toolCalls: [rooms] })
  const { sent, expectHeard } = await serveChat([slow.reply])
  render(<Chat showsLines />)
  await type('book')
  await waitFor(() => expect(sent).toHaveLength(1))
  await type(text)
  expect(transcript()).toEqual(['> book', `> ${text}`])
  slow.release()
  if (yes) {
    await screen.findByText('Did you mean Cedar?')
    await type(yes)
  }
  await expectHeard(2, ['book', ...heard])
  expect(transcript().filter((line) => line.startsWith('>') && line !== '> yes')).toEqual(['> book', `> ${text}`])
  await livePill('Maple')
})

test('a message of text parts is read too, and one that is passed on keeps its id and metadata', async () => {
  const { handle, expectHeard } = await asked([{ toolCalls: [rooms] }])
  const message = (id, text) => ({ id, role: 'user', parts: [{ type: 'text', text }], metadata: { at: 1 } })
  await act(() => handle.current.sendMessage(message('a', 'hmm')))
  await act(() => handle.current.sendMessage(message('b', 'second')))
  await expectHeard(2, ['book', picked('Cedar')])
  await act(() => handle.current.sendMessage(message('c', 'thanks for all your help')))
  await expectHeard(3, ['book', picked('Cedar'), 'thanks for all your help'])
  expect(handle.current.chat.messages.at(-2)).toMatchObject(message('c', 'thanks for all your help'))
})

test('editing a correction away brings back the pick before it', async () => {
  const { handle, expectHeard } = await asked([{ toolCalls: [rooms] }], { showsLines: true })
  await click('Maple')
  await screen.findByText('Answer 2.')
  await type('the other one')
  await expectHeard(3, ['book', picked('Maple'), 'the other one (Cedar)'])
  const messageId = handle.current.messages.findLast(({ role }) => role === 'user').id
  await act(() => handle.current.sendMessage({ text: 'thanks', messageId }))
  await expectHeard(4, ['book', picked('Maple'), 'thanks'])
  expect(pill('Maple')).toHaveAttribute('data-selected')
  expect(pill('Cedar')).not.toHaveAttribute('data-selected')
})

test('regenerating drops the old question and asks the new one', async () => {
  const { handle, expectHeard } = await asked([{ toolCalls: [rooms] }, { toolCalls: [times] }])
  await act(() => handle.current.chat.regenerate())
  await livePill('Morning')
  await type('second')
  await expectHeard(3, ['book', picked('Evening')])
})

test('a question that was cleared and comes back can be answered', async () => {
  const { handle, expectHeard } = await asked([{ toolCalls: [rooms] }])
  const { messages, setMessages } = handle.current.chat
  act(() => setMessages([]))
  expect(screen.getByRole('status')).toBeEmptyDOMElement()
  act(() => setMessages(messages))
  await click('Cedar')
  await expectHeard(2, ['book', picked('Cedar')])
})

test('each chat has its own session', async () => {
  const [first, second] = [new ChatInstance({}), new ChatInstance({})]
  const { rerender, expectHeard } = await asked([{ toolCalls: [rooms] }], { chat: first })
  rerender(<Chat chat={second} />)
  await type('second')
  await expectHeard(2, ['second'])
  rerender(<Chat chat={first} />)
  await type('second')
  await expectHeard(3, ['book', picked('Cedar')])
})

test('a pick is kept when its request fails, and a retry sends it', async () => {
  const { handle, expectHeard } = await asked([{ toolCalls: [rooms] }, { status: 500 }])
  await click('Cedar')
  await waitFor(() => expect(handle.current.chat.status).toBe('error'))
  await idle()
  await act(() => handle.current.sendMessage())
  await expectHeard(3, ['book', picked('Cedar')])
})
