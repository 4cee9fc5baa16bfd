import type { Meta, StoryObj } from '@storybook/react-vite'
import { ChatAnswers } from '../examples/ChatAnswers'
import { example } from '../support/example'
import { expectPills, expectPrompt, expectText, say } from '../support/play'

export default { title: 'Replies/Answers from the chat' } satisfies Meta

export const IsItInTheList: StoryObj = {
  ...example(ChatAnswers),
  async play(page) {
    await say(page, 'is Panel F in the list?')
    await expectPrompt(page, 'No, only Links Panel D and Links Panel E.')
  },
}

export const WhatWasOpened: StoryObj = {
  ...example(ChatAnswers),
  async play(page) {
    await say(page, 'what did you just open?')
    await expectPrompt(page, 'You just opened Budget.')
  },
}

export const WhatWentWrong: StoryObj = {
  ...example(ChatAnswers),
  async play(page) {
    await say(page, 'what went wrong?')
    await expectPrompt(page, 'The file is locked by another editor.')
  },
}

export const HandedBack: StoryObj = {
  ...example(ChatAnswers),
  async play(page) {
    await say(page, 'how do they differ?')
    await expectText(page, 'For your assistant: how do they differ?')
    await expectPills(page, 'data-spent', [])
  },
}
