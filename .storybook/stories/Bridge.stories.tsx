import type { Meta, StoryObj } from '@storybook/react-vite'
import { WaitingAgent } from '../examples/WaitingAgent'
import { example } from '../support/example'
import { expectFacts, expectPills, expectText, say } from '../support/play'

export default { title: 'Agents and models/The bridge' } satisfies Meta

export const StillWaiting: StoryObj = {
  ...example(WaitingAgent),
  async play(page) {
    await expectText(page, 'Which room shall I book?')
    await say(page, 'hmm')
    await expectText(page, 'No rush.')
    await expectFacts(page, { 'times resumed': '0' })
  },
}

export const ResumedWithAPick: StoryObj = {
  ...example(WaitingAgent),
  async play(page) {
    await expectText(page, 'Which room shall I book?')
    await say(page, 'hmm', 'the 2nd one')
    await expectText(page, 'Agent: Cedar room is booked.')
    await expectFacts(page, { 'times resumed': '1' })
    await expectPills(page, 'data-selected', [1])
  },
}

export const SkippedForANewTopic: StoryObj = {
  ...example(WaitingAgent),
  async play(page) {
    await expectText(page, 'Which room shall I book?')
    await say(page, 'order me some lunch')
    await expectText(page, /"status":"skipped".*"text":"order me some lunch"/)
    await expectPills(page, 'data-spent', [0, 1])
  },
}
