import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { SeveralAtOnce } from '../examples/SeveralAtOnce'
import { example } from '../support/example'
import { expectPills, expectPrompt, expectText, press, say } from '../support/play'

export default { title: 'Replies/Several at once' } satisfies Meta

export const TwoTicked: StoryObj = {
  ...example(SeveralAtOnce),
  async play(page) {
    await press(page, 'Coffee')
    await press(page, 'Whiteboard')
    await expectPills(page, 'data-selected', [0, 2])
  },
}

export const PickedByTyping: StoryObj = {
  ...example(SeveralAtOnce),
  async play(page) {
    await say(page, 'first and third')
    await expectText(page, 'Picked: Coffee, Whiteboard')
  },
}

export const TypingAddsToATick: StoryObj = {
  ...example(SeveralAtOnce),
  async play(page) {
    await press(page, 'Coffee')
    await say(page, 'and lunch too')
    await expectPills(page, 'data-selected', [0, 3])
    await expectPrompt(page, 'So far: Coffee and Lunch.')
  },
}

export const TooFew: StoryObj = {
  ...example(SeveralAtOnce),
  async play(page) {
    await press(page, 'Coffee')
    await press(page, 'Done')
    await expectPrompt(page, 'Choose at least 2 and at most 3.')
  },
}

export const PickedByKeyboard: StoryObj = {
  ...example(SeveralAtOnce),
  async play(page) {
    await page.canvas.findByRole('group')
    await page.userEvent.click(page.canvas.getByRole('textbox'))
    await page.userEvent.keyboard('{Shift>}{Tab}{/Shift}{Home} {ArrowRight} {End}{Enter}')
    await expectText(page, 'Picked: Coffee, Projector')
    await expect(page.canvas.getByRole('textbox')).toHaveFocus()
  },
}
