import { AssistantRuntimeProvider, useLocalRuntime } from '@assistant-ui/react'
import { useDataStreamRuntime } from '@assistant-ui/react-data-stream'
import { act, render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useImperativeHandle, useState } from 'react'
import { describe, expect, test } from 'vitest'
import { click, idle, livePill, picked, pill, rooms, serveChat, times, type } from '../tool-call/testing/chat'
import { testConversations } from '../tool-call/testing/conversations'
import stored from './testing/stored-format-2.json'
import { testStoredChat, testTranscripts } from '../tool-call/testing/transcripts'
import { Thread } from './testing/Thread'

function historyOn(disk) {
  const save = async (item) => void (disk[item.message.id] = structuredClone(item))
  return { load: async () => ({ messages: Object.values(disk) }), append: save, update: save }
}

function Chat({ disk, config, showsLines, handle, useRuntime = useDataStreamRuntime }) {
  const [adapters] = useState(() => (disk ? { history: historyOn(disk) } : {}))
  const runtime = useRuntime({ api: '/api/chat', maxSteps: 10, adapters })
  useImperativeHandle(handle, () => runtime)
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <Thread config={config} showsLines={showsLines} />
    </AssistantRuntimeProvider>
  )
}

describe('a thread', () => testConversations(Chat))
testStoredChat(Chat, stored)
describe('the transcript of a thread', () => testTranscripts((props) => <Chat {...props} showsLines />))

async function start(replies, config) {
  const server = await serveChat(replies)
  const handle = { current: null }
  render(<Chat handle={handle} config={config} />)
  await idle()
  await type('book')
  return { ...server, runtime: handle.current }
}

test('the Send button picks, and empties the composer', async () => {
  const { expectHeard } = await start([{ toolCalls: [rooms] }])
  await livePill('Maple')
  await userEvent.type(screen.getByRole('textbox'), 'second')
  await userEvent.click(pill('Send'))
  await expectHeard(2, ['book', picked('Cedar')])
  expect(screen.getByRole('textbox')).toHaveValue('')
})

test('the host can show a call its own way', async () => {
  const Pills = ({ question }) => <p>{question.options.length} rooms</p>
  await start([{ toolCalls: [rooms] }], { Pills })
  expect(await screen.findByText('2 rooms')).toBeVisible()
})

test('a message sent past the session, such as a file, leaves the list open', async () => {
  const { runtime, expectHeard } = await start([{ toolCalls: [rooms] }])
  await livePill('Maple')
  act(() => runtime.thread.append('a suggestion'))
  await expectHeard(2, ['book', { error: expect.any(String) }, 'a suggestion'])
  await click('Cedar')
  await expectHeard(3, ['book', { status: 'skipped' }, 'a suggestion', 'Cedar'])
})

test('a question on another branch is asked again on return', async () => {
  const { runtime, expectHeard } = await start([{ toolCalls: [rooms] }, { toolCalls: [times] }])
  await livePill('Maple')
  act(() => runtime.thread.getMessageByIndex(1).reload())
  await livePill('Morning')
  act(() => runtime.thread.getMessageByIndex(1).switchToBranch({ position: 'previous' }))
  await click('Cedar')
  await expectHeard(3, ['book', picked('Cedar')])
})

test('each thread has its own session', async () => {
  const { runtime, expectHeard } = await start([{ toolCalls: [rooms] }])
  await livePill('Maple')
  const first = runtime.threads.getState().mainThreadId
  await act(() => runtime.threads.switchToNewThread())
  await idle()
  await type('second')
  await expectHeard(2, ['second'])
  await act(() => runtime.threads.switchToThread(first))
  await livePill('Maple')
  await type('second')
  await expectHeard(3, ['book', picked('Cedar')])
})

test.each([
  ['half of its input', JSON.stringify(rooms.input).slice(0, -2)],
  ['all of its input', JSON.stringify(rooms.input)],
])('a call with %s is not asked while its run goes on, or once that is stopped', async (_, argsText) => {
  const model = {
    async *run({ abortSignal }) {
      yield { content: [{ type: 'tool-call', toolCallId: '1', toolName: 'clarify', args: rooms.input, argsText }] }
      await new Promise((resolve) => abortSignal.addEventListener('abort', resolve))
    },
  }
  const handle = { current: null }
  const useRuntime = () => useLocalRuntime(model)
  render(<Chat handle={handle} useRuntime={useRuntime} />)
  await type('book')
  const { thread } = handle.current
  await waitFor(() => expect(thread.getState().messages[1].content).toHaveLength(1))
  expect(screen.queryByRole('group')).toBeNull()
  act(() => thread.cancelRun())
  await idle()
  expect(screen.queryByRole('group')).toBeNull()
})
