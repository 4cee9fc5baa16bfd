import type { Meta, StoryObj } from '@storybook/react-vite'
import { Gate } from '../examples/Gate'
import { example } from '../support/example'
import { expectFacts, fill } from '../support/play'

export default { title: 'Agents and models/The gate' } satisfies Meta

export const NothingToPointAt: StoryObj = {
  ...example(Gate),
  play: (page) => expectFacts(page, { decision: 'CLARIFY', clarificationQuestion: 'What do you mean by "it"?' }),
}

export const FollowUp: StoryObj = {
  ...example(Gate),
  async play(page) {
    await fill(page, 'Previous turn', 'I found the Budget report.')
    await expectFacts(page, { decision: 'PROCEED', isFollowup: 'true' })
  },
}

export const SelfContained: StoryObj = {
  ...example(Gate),
  async play(page) {
    await fill(page, 'Query', 'find me a standing desk')
    await expectFacts(page, { decision: 'PROCEED', queryType: 'ACTION' })
  },
}

export const EmptyPronoun: StoryObj = {
  ...example(Gate),
  async play(page) {
    await fill(page, 'Query', 'is it raining')
    await expectFacts(page, { decision: 'PROCEED', isFollowup: 'false' })
  },
}
