import { AssistantRuntimeProvider, useLocalRuntime } from '@assistant-ui/react'
import { render, screen } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { click, idle, livePill, pill, type } from '../tool-call/testing/chat'
import { Thread } from './testing/Thread'

const kinds = ['allow-once', 'allow-always', 'reject-once'].map((kind) => ({ id: `is-${kind}`, kind }))
const named = (...labels) => labels.map((label) => ({ id: label.toLowerCase(), label, kind: '_choice' }))
const select = { display: 'select', prompt: 'Which region?', options: named('Oslo', 'Lima'), allowFreeform: true }
const questions = [
  { id: 'room', prompt: 'Which room?', options: named('Maple', 'Cedar') },
  { id: 'time', prompt: 'What time?', options: named('Morning', 'Evening') },
]

describe.each([true, false])('with ClarifierMessage: %s', (showsLines) => {
  /** A back end that asks once. `heard` has the response that it then finds, and each later message. */
  async function asked(approval, label) {
    const heard = []
    async function run({ messages, unstable_getMessage }) {
      const answered = unstable_getMessage().content[0]?.approval
      if (answered || messages.length > 1) {
        heard.push(answered ?? messages.at(-1).content[0].text)
        return { content: [{ type: 'text', text: `Answer ${heard.length}.` }] }
      }
      const call = { type: 'tool-call', toolCallId: 'c', toolName: 'shell', args: { command: 'ls' }, argsText: '' }
      const status = { type: 'requires-action', reason: 'tool-calls' }
      return { content: [{ ...call, approval: { id: 'a', ...approval } }], status }
    }
    const Chat = () => (
      <AssistantRuntimeProvider runtime={useLocalRuntime({ run })}>
        <Thread showsLines={showsLines} />
      </AssistantRuntimeProvider>
    )
    render(<Chat />)
    await idle()
    await type('go')
    await (label ? livePill(label) : screen.findAllByText(/What is it called/))
    return heard
  }

  test.each([
    [{}, 'Allow', ['yes'], { approved: true }],
    [{ options: kinds }, 'Allow', ['always'], { approved: true, optionId: 'is-allow-always' }],
    [{ options: kinds }, 'Allow', ['no, use find'], { approved: false, reason: expect.stringContaining('use find') }],
    [select, 'Oslo', ['lima'], { approved: true, optionId: 'lima' }],
    [select, 'Oslo', ['somewhere in Portugal'], { approved: true, text: 'somewhere in Portugal' }],
    [select, 'Oslo', ['never mind'], { approved: false }],
    [
      { display: 'questions', questions },
      'Maple',
      ['cedar', 'first', 'send'],
      { answers: { room: { optionIds: ['cedar'] }, time: { optionIds: ['morning'] } } },
    ],
  ])('request %# gets its response', async (approval, label, replies, response) => {
    const heard = await asked(approval, label)
    for (const text of replies) await type(text)
    await screen.findByText('Answer 1.')
    expect(heard).toMatchObject([response])
    expect(pill(label)).toHaveAttribute('aria-disabled')
  })

  test.each([
    [{ display: 'text', prompt: 'What is it called?' }, ['Standup'], { approved: true, text: 'Standup' }],
    [
      { display: 'questions', questions: [{ id: 'name', prompt: 'What is it called?' }, questions[0]] },
      ['Standup', 'cedar', 'send'],
      { answers: { name: { text: 'Standup' }, room: { optionIds: ['cedar'] } } },
    ],
  ])('request %# for a text is a field', async (approval, replies, response) => {
    const heard = await asked(approval)
    for (const text of replies) await type(text)
    await screen.findByText('Answer 1.')
    expect(heard).toMatchObject([response])
  })

  test('a request is shown once, and a click allows it', async () => {
    const heard = await asked({ prompt: 'List the files?' }, 'Allow')
    expect(screen.getAllByText('command: ls')).toHaveLength(1)
    await click('Allow')
    await screen.findByText('Answer 1.')
    expect(heard).toMatchObject([{ approved: true }])
  })

  test('a question about a choice ends it, and is then sent as a message', async () => {
    const heard = await asked(select, 'Oslo')
    await type('why do you need to know that?')
    await screen.findByText('Answer 2.')
    expect(heard).toMatchObject([{ approved: false }, 'why do you need to know that?'])
  })
})
