import type { Meta, StoryObj } from '@storybook/react-vite'
import { DatesAndPrices } from '../examples/DatesAndPrices'
import { example } from '../support/example'
import { expectPrompt, expectText, say } from '../support/play'

export default { title: 'Replies/Dates and prices' } satisfies Meta

export const PickedByDate: StoryObj = {
  ...example(DatesAndPrices),
  async play(page) {
    await say(page, 'the one from last week')
    await expectText(page, 'Picked: Kettle')
  },
}

export const PickedByPrice: StoryObj = {
  ...example(DatesAndPrices),
  async play(page) {
    await say(page, 'over $50')
    await expectText(page, 'Picked: Gift card')
  },
}

export const NarrowedThenPicked: StoryObj = {
  ...example(DatesAndPrices),
  async play(page) {
    await say(page, 'the March ones', 'the cheaper one')
    await expectText(page, 'Picked: Kettle')
  },
}

export const NothingFits: StoryObj = {
  ...example(DatesAndPrices),
  async play(page) {
    await say(page, 'under $5')
    await expectPrompt(page, 'Nothing in the list fits that.')
  },
}
