import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { BookingForm } from '../examples/BookingForm'
import { example } from '../support/example'
import { expectPrompt, expectText, press, say } from '../support/play'

export default { title: 'Agents and models/Forms' } satisfies Meta

export const Branch: StoryObj = {
  ...example(BookingForm),
  async play(page) {
    await say(page, 'the great hall')
    await expectPrompt(page, 'How should the chairs stand?')
  },
}

export const Field: StoryObj = {
  ...example(BookingForm),
  async play(page) {
    await say(page, 'the default')
    await expectPrompt(page, 'How many seats?')
    await say(page, '90')
    await expectPrompt(page, '40')
  },
}

export const Review: StoryObj = {
  ...example(BookingForm),
  async play(page) {
    await say(page, 'maple')
    await expectPrompt(page, 'How many seats?')
    await say(page, '12')
    await press(page, 'Skip')
    await expectPrompt(page, 'Ready to send?')
    await expect(page.canvasElement).not.toHaveTextContent('askAll gave')
  },
}

export const ChangedAndSent: StoryObj = {
  ...example(BookingForm),
  async play(page) {
    await Review.play!(page)
    await say(page, 'Seats: 8')
    await expectPrompt(page, 'Seats: 8')
    await press(page, 'Send')
    await expectText(page, /askAll gave .*"maple".*"other": "8".*"skipped": true/)
  },
}

export const DarkOnAPhone: StoryObj = {
  ...example(BookingForm, { width: 320 }),
  globals: { scheme: 'dark' },
  async play(page) {
    await Review.play!(page)
    const card = page.canvasElement.querySelector('.example')!
    await expect(card.scrollWidth).toBeLessThanOrEqual(card.clientWidth)
  },
}
