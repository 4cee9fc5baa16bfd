import type { Meta, StoryObj } from '@storybook/react-vite'
import { Approvals } from '../examples/Approvals'
import { example } from '../support/example'
import { expectFacts, expectPrompt, press, say } from '../support/play'

export default { title: 'Agents and models/Approvals' } satisfies Meta

export const AYesWithACondition: StoryObj = {
  ...example(Approvals),
  async play(page) {
    await press(page, 'Start the agent')
    await say(page, 'yes, but only on staging')
    await expectPrompt(page, 'Allow it as it is?')
    await expectFacts(page, { decision: 'none yet' })
  },
}

export const DeniedWithANote: StoryObj = {
  ...example(Approvals),
  async play(page) {
    await press(page, 'Start the agent')
    await say(page, 'no, use pnpm instead')
    await expectFacts(page, { decision: '{"allowed":false,"always":false,"note":"use pnpm instead"}' })
  },
}
