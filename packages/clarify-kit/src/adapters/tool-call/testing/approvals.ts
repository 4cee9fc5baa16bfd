import { screen, waitFor } from '@testing-library/react'
import { jsonSchema } from 'ai'
import { expect, test } from 'vitest'
import { clarificationTools } from '../../ai-sdk/tool'
import { click, held, idle, livePill, picked, pill, rooms, startChat, type } from './chat'

export const shell = (command) => ({ name: 'shell', input: { command } })
const denied = (note) => expect.stringContaining(note ?? 'denied')

/** A chat whose `shell` tool needs approval. `ran` has the commands that the server has run. */
export async function startShell(Chat, replies, props = {}) {
  const ran = []
  const execute = ({ command }) => (ran.push(command), { ran: command })
  const tool = { inputSchema: jsonSchema({ type: 'object' }), needsApproval: true, execute }
  return { ran, ...(await startChat(Chat, replies, { tools: { ...clarificationTools, shell: tool }, ...props })) }
}

/** What every chat on the AI SDK's tool approvals must do. */
export function testApprovals(Chat) {
  async function asked(toolCalls = [shell('npm ci')], first = 'Allow') {
    const chat = await startShell(Chat, [{ toolCalls }])
    await livePill(first)
    return chat
  }

  test('"yes" runs the tool once, also after a reload, and the chat goes on', async () => {
    const chat = await asked()
    expect(document.querySelector('[data-details]').textContent).toBe('command: npm ci')
    await chat.reload()
    await livePill('Allow')
    await type('yes')
    await chat.expectHeard(2, ['book', { ran: 'npm ci' }])
    await type('yes')
    await chat.expectHeard(3, ['book', { ran: 'npm ci' }, 'yes'])
    expect(chat.ran).toEqual(['npm ci'])
    expect(pill('Allow')).toHaveAttribute('data-selected')
    expect(pill('Deny')).toHaveAttribute('aria-disabled')
  })

  test.each([
    [['no, use pnpm instead'], 'use pnpm instead'],
    [['what does it install?'], 'what does it install?'],
    [['yes, but only on staging', 'no'], 'only on staging'],
  ])('%j denies, and the model gets the words', async (replies, words) => {
    const chat = await asked()
    for (const text of replies) await type(text)
    await chat.expectHeard(2, ['book', denied(words)])
    await type('thanks anyway')
    await chat.expectHeard(3, ['book', denied(words), 'thanks anyway'])
    expect(chat.ran).toEqual([])
  })

  test('parallel requests and a question are asked in turn, and sent together', async () => {
    const chat = await asked([shell('ls'), shell('rm x'), rooms])
    await click('Allow')
    await screen.findByText('command: rm x')
    await type('no')
    await click('Cedar')
    await chat.expectHeard(2, expect.arrayContaining([{ ran: 'ls' }, denied(), picked('Cedar')]))
    expect(chat.ran).toEqual(['ls'])
  })

  test('a new topic at the question after an allowed call lets the tool run first', async () => {
    const chat = await asked([shell('ls'), rooms])
    await type('yes')
    await livePill('Cedar')
    await type('show me my unpaid invoices')
    await chat.expectHeard(3, expect.arrayContaining([{ ran: 'ls' }, 'show me my unpaid invoices']))
    expect(chat.ran).toEqual(['ls'])
  })
}

/** What a chat must do whose composer takes text while it answers. */
export function testEarlyYes(Chat) {
  test('a yes that was typed before the request allows nothing', async () => {
    const slow = held({ toolCalls: [shell('rm x')] })
    const chat = await startShell(Chat, [slow.reply])
    await waitFor(() => expect(chat.sent).toHaveLength(1))
    await type('yes')
    slow.release()
    await livePill('Allow')
    await idle()
    await click('Deny')
    await chat.expectHeard(3, ['book', denied(), 'yes'])
    expect(chat.ran).toEqual([])
  })
}
