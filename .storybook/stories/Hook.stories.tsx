import type { Meta, StoryObj } from '@storybook/react-vite'
import { InspectedChat } from '../examples/InspectedChat'
import { SavedSession } from '../examples/SavedSession'
import { example } from '../support/example'
import { expectFacts, expectPills, expectPrompt, expectText, press, say } from '../support/play'

export default { title: 'The hook' } satisfies Meta

export const PickWithARequest: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'the second one, and email it to Dana')
    await expectFacts(page, { 'onSelect got': 'travel', 'outcome.forward': '"email it to Dana"' })
  },
}

export const ReadyToAsk: StoryObj = {
  ...example(SavedSession),
  play: (page) => expectText(page, 'Ask a question'),
}

export const RestoredAfterARestart: StoryObj = {
  ...example(SavedSession),
  tags: ['!dev'],
  beforeEach: () => () => sessionStorage.clear(),
  async play(page) {
    await press(page, 'Ask a question')
    await say(page, 'hmm')
    await press(page, 'Restart')
    await expectPrompt(page, 'No rush. Where would you like to sit?')
    await say(page, 'aisle')
    await expectPills(page, 'data-selected', [1])
  },
}
