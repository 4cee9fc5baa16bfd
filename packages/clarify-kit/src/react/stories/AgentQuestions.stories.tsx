import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Conversation, type ConversationProps } from '../testing/Conversation'
import { checks, database, queries } from '../testing/lists'
import { expectFacts, expectPrompt, say } from '../testing/play'

/** Options with a `description`, one `recommended`, `markers` and `allowOther`, alone or in an `askAll`. */
export default {
  title: "Session/An agent's questions",
  globals: { language: 'en' },
  parameters: { controls: { disable: true } },
  args: { questions: [database, queries, checks] },
  render: (args) => <Conversation {...args} />,
} satisfies Meta<ConversationProps>
type Story = StoryObj<ConversationProps>

/** A screen reader hears the description after the name. */
export const OneQuestion: Story = {
  args: { questions: [database] },
  async play({ canvas }) {
    const pill = await canvas.findByRole('button', { name: 'A PostgreSQL Recommended' })
    await expect(pill).toHaveAccessibleDescription(database.options[0]!.description)
  },
}

/** "Other" leads to the composer. */
export const OwnAnswer: Story = {
  args: { questions: [database] },
  async play(context) {
    await context.userEvent.click(await context.canvas.findByRole('button', { name: 'Other' }))
    await context.userEvent.keyboard('MariaDB{Enter}')
    await expectFacts(context, { forward: 'MariaDB' })
  },
}

/** The progress and the earlier answers stand above the question. */
export const Several: Story = {
  async play(context) {
    await expectPrompt(context, 'Question 1 of 3: Database.')
    await say(context, 'B, but keep the tests')
    await say(context, 'your call')
    await expectPrompt(context, 'Question 3 of 3: Checks.')
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'B Unit tests' }))
    await expect(context.canvasElement.querySelectorAll('[data-answer]')).toHaveLength(2)
  },
}

export const GoingBackByKeyboard: Story = {
  args: { questions: [database, queries] },
  async play(context) {
    const { canvas, userEvent } = context
    await userEvent.click(await canvas.findByRole('button', { name: 'B SQLite' }))
    const back = await canvas.findByRole('button', { name: 'Back' })
    back.focus()
    await userEvent.keyboard('{Enter}')
    await expectPrompt(context, 'Question 1 of 2: Database.')
    await userEvent.keyboard('{ArrowDown}{ArrowDown}{Enter}')
    await say(context, 'Prisma')
    const answers = { database: { optionIds: ['mysql'] }, queries: { optionIds: ['prisma'] } }
    await expectFacts(context, { answers: JSON.stringify(answers) })
  },
}

export const DarkOnAPhone: Story = {
  globals: { scheme: 'dark' },
  render: (args) => (
    <div style={{ maxWidth: 320, marginInline: 'auto' }}>
      <Conversation {...args} />
    </div>
  ),
  async play(context) {
    await say(context, 'MariaDB, which we already run in production')
    await expectPrompt(context, 'Question 2 of 3')
    const panel = context.canvasElement.querySelector('.panel')!
    await expect(panel.scrollWidth).toBeLessThanOrEqual(panel.clientWidth)
  },
}
