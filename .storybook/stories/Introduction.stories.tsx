import type { Meta, StoryObj } from '@storybook/react-vite'
import { Chat } from '../examples/QuickStart'
import { example } from '../support/example'
import { expectPills, expectText, say } from '../support/play'

export default { title: 'Introduction' } satisfies Meta

export const QuickStart: StoryObj = {
  ...example(Chat),
  tags: ['!dev'],
  async play(page) {
    await say(page, 'book a room')
    await expectPills(page, 'data-pill', [0, 1, 2])
  },
}

export const PickedByTyping: StoryObj = {
  ...example(Chat),
  tags: ['!dev'],
  async play(page) {
    await say(page, 'book a room')
    await expectPills(page, 'data-pill', [0, 1, 2])
    await say(page, 'hmm', 'the 2nd one')
    await expectText(page, 'Assistant: Cedar room is yours.')
    await say(page, 'what is the weather?')
    await expectText(page, 'I got "what is the weather?"')
  },
}
