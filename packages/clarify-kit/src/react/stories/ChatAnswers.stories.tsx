import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ChatContext } from '../../core'
import { expectFacts, expectPrompt } from '../testing/play'
import { optionsOf } from '../testing/samples'
import { Scene, type SceneProps } from '../testing/Scene'

type Args = SceneProps & { chat?: ChatContext }

/** A question about what is on screen gets an answer, and nothing else happens: no pick and no counter. */
export default {
  title: 'Session/Answers from the chat',
  tags: ['autodocs'],
  globals: { language: 'en' },
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  render: ({ chat, config, ...scene }) => (
    <Scene
      key={JSON.stringify(chat)}
      note={chat && `The host's context: ${JSON.stringify(chat)}`}
      config={{ ...config, context: chat && (() => chat) }}
      {...scene}
    />
  ),
} satisfies Meta<Args>
type Story = StoryObj<Args>

const question = { options: optionsOf('Quick Links D', 'Quick Links E') }

const answered = (args: Args, answer: string): Story => ({
  args,
  async play(context) {
    await expectPrompt(context, answer)
    await expectFacts(context, { kind: 'answer', attemptCount: 0, picked: undefined })
  },
})

export const Membership = answered(
  { question, replies: ['is Quick Links F in the list?'] },
  'No, only Quick Links D and Quick Links E.',
)

export const Recall = answered({ question, replies: ['what were the options?'] }, 'The list has Quick Links D and')

export const WhatWasOpened = answered(
  { chat: { lastOpenedPanel: { title: 'Demo Widget' } }, replies: ['what did you just open?'] },
  'You just opened Demo Widget.',
)

export const WhatWentWrong = answered(
  { chat: { lastErrorMessage: 'The file is locked by another editor.' }, replies: ['what went wrong?'] },
  'The file is locked by another editor.',
)

export const NotInThisChat = answered(
  { chat: {}, replies: ['what did you just open?'] },
  "I don't see that in this chat.",
)

/** Other questions about the options go to the resolver, if there is one. */
export const FromAModel = answered(
  {
    question,
    replies: ['how do they differ?'],
    note: 'Scripted answer, not a real model.',
    config: { resolver: async () => ({ action: 'answer_from_context', message: 'Only in their letter, D or E.' }) },
  },
  'Only in their letter, D or E.',
)

/** A question that is not about the chat is handed back. */
export const HandedBack: Story = {
  args: { question, replies: ['will it rain in Oslo tomorrow?'] },
  play: (context) => expectFacts(context, { forward: 'will it rain in Oslo tomorrow?' }),
}
