import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { AgentQuestions } from '../examples/AgentQuestions'
import { ClaudeQuestions } from '../examples/ClaudeQuestions'
import { MarkdownChoices } from '../examples/MarkdownChoices'
import { example } from '../support/example'
import { expectPrompt, expectText, press, say } from '../support/play'

export default { title: 'Agents and models/Questions from an agent' } satisfies Meta

export const FirstQuestion: StoryObj = {
  ...example(AgentQuestions),
  async play(page) {
    const pill = await page.canvas.findByRole('button', { name: 'A PostgreSQL Recommended' })
    await expect(pill).toHaveAccessibleDescription('Takes many writers, and needs a server.')
  },
}

export const SecondQuestion: StoryObj = {
  ...example(AgentQuestions),
  async play(page) {
    await say(page, 'B, but keep the tests')
    await expectPrompt(page, 'Question 2 of 2: Queries.')
    await expectText(page, 'SQLite – keep the tests')
  },
}

export const AllAnswered: StoryObj = {
  ...example(AgentQuestions),
  async play(page) {
    await say(page, 'MariaDB', 'your call', 'send')
    await expectText(page, /askAll gave .*"other": "MariaDB".*"drizzle"/)
  },
}

export const FromClaude: StoryObj = {
  ...example(ClaudeQuestions),
  async play(page) {
    await press(page, /Redirect it/)
    await expectText(page, '"What should happen to the old route?": "Redirect it"')
  },
}

export const FromMarkdown: StoryObj = {
  ...example(MarkdownChoices),
  async play(page) {
    const pill = await page.canvas.findByRole('button', { name: /Postgres/ })
    await expect(pill).toHaveAccessibleDescription('takes many writers')
  },
}

/** "Other" leads to the composer. */
export const OwnAnswerByKeyboard: StoryObj = {
  ...example(AgentQuestions),
  async play(page) {
    await page.userEvent.click(await page.canvas.findByRole('button', { name: 'Other' }))
    await page.userEvent.keyboard('MariaDB{Enter}')
    await expectText(page, 'Database MariaDB')
  },
}

export const ChangedByKeyboard: StoryObj = {
  ...example(AgentQuestions),
  async play(page) {
    await press(page, 'B SQLite')
    const back = await page.canvas.findByRole('button', { name: 'Back' })
    back.focus()
    await page.userEvent.keyboard('{Enter}')
    await expectPrompt(page, 'Question 1 of 2: Database.')
    await page.userEvent.keyboard('{Home}{Enter}')
    await say(page, 'Prisma', 'send')
    await expectText(page, /askAll gave .*"postgres".*"prisma"/)
  },
}

export const DarkOnAPhone: StoryObj = {
  ...example(AgentQuestions, { width: 320 }),
  globals: { scheme: 'dark' },
  async play(page) {
    await say(page, 'MariaDB, which we already run in production')
    await expectPrompt(page, 'Question 2 of 2')
    const card = page.canvasElement.querySelector('.example')!
    await expect(card.scrollWidth).toBeLessThanOrEqual(card.clientWidth)
  },
}
