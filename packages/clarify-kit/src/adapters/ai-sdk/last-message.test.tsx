import { DefaultChatTransport, generateId } from 'ai'
import { describe, expect, test } from 'vitest'
import { cleanup, render } from '@testing-library/react'
import { click, livePill, picked, rooms, startChat, times, type } from '../tool-call/testing/chat'
import { shows, transcript } from '../tool-call/testing/transcripts'
import { Chat } from './testing/Chat'
import { withLastMessage } from '.'

/** A server that stores the conversation, and a browser that sends only the last message. */
async function start(toolCalls, generateMessageId) {
  const server = { messages: [] }
  function respond({ message }, answer) {
    return answer(withLastMessage(server.messages, message), {
      generateMessageId,
      onFinish: (finished) => void (server.messages = JSON.parse(JSON.stringify(finished.messages))),
    })
  }
  const transport = new DefaultChatTransport({
    prepareSendMessagesRequest: ({ messages }) => ({ body: { message: messages.at(-1) } }),
  })
  const chat = await startChat(Chat, [{ toolCalls }], { respond, transport, showsLines: true })
  await livePill('Maple')
  return { ...chat, server }
}

describe.each([
  ['the server', generateId],
  ['the browser', undefined],
])('with ids made by %s', (_, generateMessageId) => {
  test.each([
    ['second', [picked('Cedar')]],
    ['show me my unpaid invoices', [{ status: 'skipped' }, 'show me my unpaid invoices']],
    ['The second one. Does it have a projector?', [picked('Cedar'), 'Does it have a projector?']],
  ])('%j reaches the model with the call’s result', async (text, heard) => {
    const chat = await start([rooms], generateMessageId)
    await type(text)
    await chat.expectHeard(2, ['book', ...heard])
    await type('thanks a lot for your help')
    await chat.expectHeard(3, ['book', ...heard, 'thanks a lot for your help'])
  })
})

test('the server’s copy has the whole transcript', async () => {
  const chat = await start([rooms, times], generateId)
  await type('hmm')
  await click('Maple')
  await type('how do they differ?')
  const heard = ['book', picked('Maple'), { status: 'undecided' }, 'how do they differ?']
  await chat.expectHeard(2, heard)
  await type('hmm')
  await type('second')
  await chat.expectHeard(3, [...heard, 'second (Evening)'])

  const lines = transcript()
  expect(lines.filter((line) => line === '> hmm')).toHaveLength(2)
  cleanup()
  render(<Chat disk={chat.server} showsLines />)
  await shows(lines)
})

const call = { type: 'tool-clarify', toolCallId: 'c', state: 'input-available', input: rooms.input }
const asking = { id: 'a', role: 'assistant', parts: [call] }
const said = (id, clarifyKit) => ({
  id,
  role: 'user',
  parts: [{ type: 'text', text: 'hi', ...(clarifyKit && { providerMetadata: { clarifyKit } }) }],
})

test.each([undefined, { calls: 'broken' }, { calls: [null] }])(
  'a call is skipped if its result is lost: %j',
  (data) => {
    const [{ parts }] = withLastMessage([asking], said('b', data))
    expect(parts).toEqual([{ ...call, state: 'output-available', output: { status: 'skipped' } }])
  },
)

test('a stored result is never replaced', () => {
  const answered = { ...asking, parts: [{ ...call, state: 'output-available', output: picked('Maple') }] }
  const [stored] = withLastMessage([answered], said('b', { calls: [{ toolCallId: 'c', output: picked('Cedar') }] }))
  expect(stored).toBe(answered)
})

test('a message that is sent again takes its old place', () => {
  expect(withLastMessage([said('b'), asking], said('b'))).toEqual([said('b')])
})
