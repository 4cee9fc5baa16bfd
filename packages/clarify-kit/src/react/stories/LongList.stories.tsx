import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Conversation, type ConversationProps } from '../testing/Conversation'
import { orders, tickets } from '../testing/lists'
import { expectFacts, expectPrompt, say } from '../testing/play'

/** `pageSize` shows a page at a time, and a reply is still read against every option. */
export default {
  title: 'Session/A long list',
  globals: { language: 'en' },
  parameters: { controls: { disable: true } },
  args: { questions: [{ text: 'Which order is it about?', options: orders, pageSize: 8, markers: 'numbers' }] },
  render: (args) => <Conversation {...args} />,
} satisfies Meta<ConversationProps>
type Story = StoryObj<ConversationProps>

/** Numbers count what is on screen. */
export const Paging: Story = {
  async play(context) {
    await context.userEvent.click(await context.canvas.findByRole('button', { name: 'Show more' }))
    await expectPrompt(context, 'Showing 9–16 of 40.')
    await expect(context.canvas.getByRole('button', { name: '2 Kettle Northgate' })).toBeVisible()
  },
}

/** Focus stays on "Show more", and at the last page moves to "Previous". */
export const ByKeyboard: Story = {
  async play(context) {
    const { canvas, userEvent } = context
    const more = await canvas.findByRole('button', { name: 'Show more' })
    more.focus()
    await userEvent.keyboard('{Enter}{Enter}{Enter}{Enter}')
    await expectPrompt(context, 'Showing 33–40 of 40.')
    await expect(canvas.getByRole('button', { name: 'Previous' })).toHaveFocus()
    await userEvent.keyboard('{Home}{ArrowRight}{Enter}')
    await expectFacts(context, { picked: 'Meadow Kettle' })
  },
}

/** A reply that fits several shows just those, with a way back to all. */
export const Narrowing: Story = {
  async play(context) {
    await context.canvas.findByRole('group')
    await say(context, 'the kettle')
    await expect(await context.canvas.findByRole('button', { name: 'Show all' })).toBeVisible()
    await expect(context.canvas.getAllByRole('button', { name: /Kettle/ })).toHaveLength(5)
    await expect(context.canvas.queryByRole('button', { name: /Teapot/ })).toBeNull()
  },
}

export const AThousand: Story = {
  args: { questions: [{ text: 'Which ticket?', options: tickets(1000), pageSize: 12 }] },
  async play(context) {
    await expectPrompt(context, /Ticket 5010, …$/)
    await say(context, 'ticket 5777')
    await expectFacts(context, { picked: 't777' })
    await expect(context.canvas.getByRole('button', { pressed: true })).toHaveTextContent('Ticket 5777')
  },
}
