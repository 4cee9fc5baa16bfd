import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ClarifierPrompt } from 'clarify-kit'
import { PromptAndPills } from '../examples/PromptAndPills'
import { PromptAsHeading } from '../examples/PromptAsHeading'
import { PromptInLog } from '../examples/PromptInLog'
import { example } from '../support/example'
import { expectPrompt, expectText, say } from '../support/play'
import { propTable } from '../support/prop-table'

export default {
  title: 'Parts/ClarifierPrompt',
  component: ClarifierPrompt,
  argTypes: propTable(ClarifierPrompt),
} satisfies Meta

export const FirstAsk: StoryObj = {
  ...example(PromptAndPills),
  play: (page) => expectPrompt(page, /^Which room shall I book\?.*Maple room.*Cedar room.*Birch room/),
}

export const AfterANo: StoryObj = {
  ...example(PromptAndPills),
  async play(page) {
    await say(page, 'no')
    await expectPrompt(page, /^No problem\. Which room shall I book\? .*say "none of these"/)
  },
}

export const InsideALog: StoryObj = {
  ...example(PromptInLog),
  async play(page) {
    await expectText(page, 'Which room shall I book?')
    await expect(page.canvas.queryByRole('status')).toBeNull()
  },
}

export const CustomRendered: StoryObj = {
  ...example(PromptAsHeading),
  async play(page) {
    const heading = await page.canvas.findByRole('heading')
    await expect(heading).toHaveTextContent('Which room shall I book?')
  },
}
