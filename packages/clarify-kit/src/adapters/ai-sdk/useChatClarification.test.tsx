import { Chat as ChatInstance, useChat } from '@ai-sdk/react'
import { act, render, screen, waitFor } from '@testing-library/react'
import { jsonSchema, lastAssistantMessageIsCompleteWithToolCalls } from 'ai'
import { useEffect, useImperativeHandle } from 'react'
import { describe, expect, test } from 'vitest'
import { ClarifierPrompt } from '../../react/ClarifierPrompt'
import { OptionPills } from '../../react/OptionPills'
import { click, held, idle, livePill, picked, rooms, serveChat, times, type } from '../tool-call/testing/chat'
import { testConversations } from '../tool-call/testing/conversations'
import { clarificationTools, useChatClarification } from '.'

const save = (disk, messages) => disk && (disk.json = JSON.stringify(messages))

function Chat({ disk, config, handle, ...options }) {
  const chat = useChat({ messages: JSON.parse(disk?.json ?? '[]'), ...options })
  const { session, sendMessage, questionOf, questionsOf } = useChatClarification(chat, config)
  useEffect(() => void save(disk, chat.messages), [disk, chat.messages])
  useImperativeHandle(handle, () => ({ chat, sendMessage, questionOf }))

  function submit(event) {
    event.preventDefault()
    const [input] = event.target.elements
    sendMessage({ text: input.value })
    input.value = ''
  }

  return (
    <form onSubmit={submit} data-testid="chat" aria-busy={chat.status === 'submitted' || chat.status === 'streaming'}>
      <input />
      {chat.messages
        .flatMap(({ parts }) => parts)
        .map((part, index) => (
          <div key={index}>
            {part.text ??
              questionsOf(part).map((question) => (
                <OptionPills key={question.id} session={session} question={question} />
              ))}
          </div>
        ))}
      <ClarifierPrompt session={session} />
    </form>
  )
}

const sendAutomaticallyWhen = lastAssistantMessageIsCompleteWithToolCalls

describe('useChat', () => testConversations(Chat))
describe('useChat with sendAutomaticallyWhen and a throttle', () =>
  testConversations((props) => (
    <Chat {...props} sendAutomaticallyWhen={sendAutomaticallyWhen} experimental_throttle={5} />
  )))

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

test('text typed while options stream in is sent after them, once', async () => {
  const slow = held({ toolCalls: [rooms] })
  const { sent, expectHeard } = await serveChat([slow.reply])
  render(<Chat />)
  await type('book')
  await waitFor(() => expect(sent).toHaveLength(1))
  await type('for Friday')
  slow.release()
  await expectHeard(2, ['book', { status: 'skipped' }, 'for Friday'])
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
