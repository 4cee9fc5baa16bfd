import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { expect } from 'storybook/test'
import type { AskedQuestion } from '../core'
import { ClarifierTranscript, useClarificationSession } from '../index'
import { Composer } from './testing/Composer'
import { Conversation } from './testing/Conversation'
import { expectFacts, expectPills, expectPrompt, say } from './testing/play'
import { propTable } from './testing/prop-table'
import { optionsOf } from './testing/samples'

const meta = {
  title: 'Parts/ClarifierTranscript',
  component: ClarifierTranscript,
  tags: ['autodocs'],
  globals: { language: 'en' },
  parameters: { controls: { disable: true } },
  argTypes: propTable(ClarifierTranscript),
} satisfies Meta<typeof ClarifierTranscript>
export default meta
type Story = StoryObj

const source = (code: string) => ({ docs: { source: { code } } })
const room = { text: 'Which room shall I book?', options: optionsOf('Maple room', 'Cedar room', 'Birch room') }
const time = { text: 'For when?', options: optionsOf('Morning', 'Afternoon') }

/** With only `session`, it stands in for the prompt and the pills, and keeps what was typed and said. */
export const Live: Story = {
  parameters: source('<ClarifierTranscript session={session} />'),
  render: () => <Conversation questions={[room]} />,
  async play(context) {
    await expectPrompt(context, room.text)
    await say(context, 'hmm')
    await say(context, 'not the first one')
    await expectPrompt(context, /not that one/)
    const typed = [...context.canvasElement.querySelectorAll('[data-line=person]')].map((line) => line.textContent)
    await expect(typed).toEqual(['hmm', 'not the first one'])
  },
}

/** The last list stays after it has ended. */
export const Ended: Story = {
  ...Live,
  async play(context) {
    await expectPrompt(context, room.text)
    await say(context, 'the second one')
    await say(context, 'thanks, now order lunch')
    await expectFacts(context, { forward: 'thanks, now order lunch' })
    await expectPills(context, 'data-spent', [0, 1, 2])
    await expect(context.canvas.getByText('the second one')).toBeVisible()
  },
}

function Messages() {
  const [asked, setAsked] = useState<AskedQuestion[]>([])
  const session = useClarificationSession({ onSelect: () => asked.length === 1 && askNext() })
  function askNext() {
    setAsked([...asked, session.ask(asked.length ? time : room)])
  }
  return (
    <div className="panel">
      {asked.length === 0 && (
        <button className="action" onClick={askNext}>
          Book a room
        </button>
      )}
      {asked.map((question) => (
        <ClarifierTranscript key={question.id} session={session} question={question} />
      ))}
      <Composer onSend={session.reply} />
    </div>
  )
}

/** Give it the `question` that a message kept, and it shows that list's exchange, live or spent. */
export const InEachMessage: Story = {
  parameters: source('{message.question && <ClarifierTranscript session={session} question={message.question} />}'),
  render: () => <Messages />,
  async play(context) {
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Book a room' }))
    await say(context, 'hmm')
    await say(context, 'the last one')
    await expectPrompt(context, /For when\?.*Morning, Afternoon/)
    await expectPills(context, 'data-spent', [0, 1, 2])
    await expectPills(context, 'data-selected', [2])
  },
}
