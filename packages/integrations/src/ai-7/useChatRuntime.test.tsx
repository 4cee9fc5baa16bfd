import {
  AssistantRuntimeProvider,
  AuiIf,
  InMemoryThreadListAdapter,
  useRemoteThreadListRuntime,
} from '@assistant-ui/react'
import { useAISDKChat, useChatRuntime } from '@assistant-ui/react-ai-sdk'
import { lastAssistantMessageIsCompleteWithApprovalResponses, lastAssistantMessageIsCompleteWithToolCalls } from 'ai'
import { useState } from 'react'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { history } from '../../../../apps/examples/src/app/assistant-ui/history'
import { Thread } from '../../../clarify-kit/src/adapters/assistant-ui/testing/Thread'
import { testApprovals } from '../../../clarify-kit/src/adapters/tool-call/testing/approvals'
import { click, picked, rooms, startChat } from '../../../clarify-kit/src/adapters/tool-call/testing/chat'
import { testConversations } from '../../../clarify-kit/src/adapters/tool-call/testing/conversations'
import { testTranscripts } from '../../../clarify-kit/src/adapters/tool-call/testing/transcripts'

const sendAutomaticallyWhen = (chat) =>
  lastAssistantMessageIsCompleteWithToolCalls(chat) || lastAssistantMessageIsCompleteWithApprovalResponses(chat)

/** The example's history adapter writes to the test's disk. */
function keepOn(disk) {
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => JSON.stringify(disk[key] ?? []),
    setItem: (key, json) => (disk[key] = JSON.parse(json)),
  })
}

function Retry() {
  const chat = useAISDKChat()
  return chat?.error && <button onClick={() => chat.sendMessage()}>Retry</button>
}

/** As docs/assistant-ui.md sets it up. */
function Chat({ disk, ...props }) {
  const [threads] = useState(() => {
    keepOn(disk)
    const threads = new InMemoryThreadListAdapter()
    void threads.initialize('chat')
    return threads
  })
  const runtime = useRemoteThreadListRuntime({
    adapter: threads,
    threadId: 'chat',
    runtimeHook: function useRuntime() {
      return useChatRuntime({ sendAutomaticallyWhen, adapters: { history } })
    },
  })
  return (
    <AssistantRuntimeProvider runtime={runtime}>
      <AuiIf condition={({ threadListItem }) => threadListItem.remoteId === 'chat'}>
        <Thread {...props} />
      </AuiIf>
      <Retry />
    </AssistantRuntimeProvider>
  )
}

function PlainChat() {
  return (
    <AssistantRuntimeProvider runtime={useChatRuntime({ sendAutomaticallyWhen, adapters: { history } })}>
      <Thread />
    </AssistantRuntimeProvider>
  )
}

beforeEach(() => keepOn({}))

// This runtime gives a result to the first call with that id, in any message.
describe('useChatRuntime', () => testConversations(Chat, { takesRepeatedIds: false }))
describe('approvals on useChatRuntime', () => testApprovals((props) => <Chat {...props} showsLines />))
describe('the transcript of useChatRuntime', () => testTranscripts((props) => <Chat {...props} showsLines />))

test('the history adapter also suits it with no thread list', async () => {
  const chat = await startChat(PlainChat, [{ toolCalls: [rooms] }])
  await click('Cedar')
  await chat.expectHeard(2, ['book', picked('Cedar')])
  expect(sessionStorage.getItem('assistant-ui-messages:ai-sdk/v6')).toContain('Which room?')
})

test('a pick is kept when its request fails, and a retry sends it', async () => {
  const chat = await startChat(Chat, [{ toolCalls: [rooms] }, { status: 500 }])
  await click('Cedar')
  await click('Retry')
  await chat.expectHeard(3, ['book', picked('Cedar')])
})
