import type { Meta, StoryObj } from '@storybook/react-vite'
import { Similarity } from '../examples/Similarity'
import { example } from '../support/example'
import { expectPills, expectPrompt, expectText, say } from '../support/play'

export default { title: 'Agents and models/Similarity' } satisfies Meta

export const Suggested: StoryObj = {
  ...example(Similarity),
  async play(page) {
    await say(page, 'the one with our AWS bill')
    await expectPrompt(page, 'Did you mean Cloud Spend?')
    await expectPills(page, 'data-selected', [])
  },
}

export const PickedAfterAYes: StoryObj = {
  ...example(Similarity),
  async play(page) {
    await say(page, 'the one about recruiting')
    await expectPrompt(page, 'Did you mean Hiring Plan?')
    await say(page, 'yes')
    await expectPills(page, 'data-selected', [1])
  },
}

export const NothingIsNear: StoryObj = {
  ...example(Similarity),
  async play(page) {
    await say(page, 'the blue one')
    await expectText(page, "I'm not sure which one that is.")
    await expectPills(page, 'data-suggested', [])
  },
}
