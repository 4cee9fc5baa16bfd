import { waitFor } from '@testing-library/react'
import { lastAssistantMessageIsCompleteWithApprovalResponses as sendAutomaticallyWhen } from 'ai'
import { describe, expect, test } from 'vitest'
import { shell, startShell, testApprovals, testEarlyYes } from '../tool-call/testing/approvals'
import { idle, livePill, pill, type } from '../tool-call/testing/chat'
import { Chat } from './testing/Chat'
import { withLastMessage } from '.'

describe('useChat', () => testApprovals(Chat))
describe('with the transcript and sendAutomaticallyWhen', () =>
  testApprovals((props) => <Chat {...props} showsLines sendAutomaticallyWhen={sendAutomaticallyWhen} />))
testEarlyYes(Chat)

const toolCalls = [shell('ls')]

test('the chat goes on after the request with a yes has failed', async () => {
  let count = 0
  const respond = ({ messages }, answer) => (++count === 2 ? new Response('down', { status: 500 }) : answer(messages))
  const chat = await startShell(Chat, [{ toolCalls }, { text: 'Answer 3.' }], { respond })
  await livePill('Allow')
  await type('yes')
  await waitFor(() => expect(count).toBe(2))
  await idle()
  await type('are you there')
  await chat.expectHeard(3, ['book', expect.stringContaining('interrupted'), 'are you there'])
  expect(chat.ran).toEqual([])
})

test("the host's own button still decides, and the pills follow it", async () => {
  const handle = { current: null }
  const chat = await startShell(Chat, [{ toolCalls }], { handle, sendAutomaticallyWhen })
  await livePill('Allow')
  const { id } = handle.current.chat.messages[1].parts.at(-1).approval
  await handle.current.chat.addToolApprovalResponse({ id, approved: true })
  await chat.expectHeard(2, ['book', { ran: 'ls' }])
  expect(pill('Allow')).toHaveAttribute('data-selected')
})

test('a server that is sent only a later message denies the stored request', () => {
  const part = { type: 'tool-shell', toolCallId: 'c', state: 'approval-requested', input: {}, approval: { id: 'a' } }
  const stored = [{ id: '1', role: 'assistant', parts: [part] }]
  const [{ parts }] = withLastMessage(stored, { id: '2', role: 'user', parts: [{ type: 'text', text: 'hi' }] })
  expect(parts).toMatchObject([{ state: 'output-denied', approval: { id: 'a', approved: false } }])
})
