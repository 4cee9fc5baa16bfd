import type { Meta, StoryObj } from '@storybook/react-vite'
import { InspectedChat } from '../examples/InspectedChat'
import { example } from '../support/example'
import { expectFacts, expectPills, expectPrompt, say } from '../support/play'

export default { title: 'Replies/What a reply does' } satisfies Meta

export const Asking: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await expectFacts(page, { 'session.status': 'asking' })
    await expectPills(page, 'data-pill', [0, 1, 2, 3])
  },
}

export const Picked: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'the second one')
    await expectFacts(page, { 'session.status': 'selected', 'onSelect got': 'travel' })
    await expectPills(page, 'data-selected', [1])
    await expectPills(page, 'aria-disabled', [1, 3])
  },
}

export const SoftPick: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'calednar')
    await expectPrompt(page, "I'll use Team calendar.")
    await expectFacts(page, { 'onSelect got': 'calendar' })
  },
}

export const Corrected: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'first', 'I meant travel')
    await expectFacts(page, { 'onSelect got': 'travel, in place of budget' })
  },
}

export const ConfirmingAPick: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'if I take the calendar')
    await expectFacts(page, { 'session.status': 'confirming', 'onSelect got': 'nothing yet' })
    await expectPills(page, 'data-suggested', [2])
  },
}

export const Ambiguous: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'report')
    await expectFacts(page, { 'outcome.kind': 'ambiguous', 'session.attemptCount': '0' })
    await expectPills(page, 'data-suggested', [0, 1])
  },
}

export const Hesitation: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'hmm')
    await expectFacts(page, { 'outcome.kind': 'hesitate', 'session.attemptCount': '0' })
  },
}

export const OptionRefused: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'not the first one')
    await expectFacts(page, { 'outcome.kind': 'reject' })
    await expectPills(page, 'data-rejected', [0])
  },
}

export const ListRefused: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'none of these')
    await expectFacts(page, { 'session.status': 'refining' })
  },
}

export const Unavailable: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'archive')
    await expectFacts(page, { 'outcome.kind': 'unclear', 'onSelect got': 'nothing yet' })
    await expectPills(page, 'data-disabled', [3])
  },
}

export const FirstMiss: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'zzz')
    await expectFacts(page, { 'session.attemptCount': '1' })
    await expectPills(page, 'data-control', [])
  },
}

export const ExitPills: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'zzz', 'zzz', 'zzz')
    await expectFacts(page, { 'session.attemptCount': '3' })
    await expectPills(page, 'data-control', [4, 5])
  },
}

export const Remark: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'the calendar crashed again')
    await expectFacts(page, {
      'outcome.kind': 'remark',
      'session.status': 'asking',
      'outcome.forward': '"the calendar crashed again"',
    })
  },
}

export const NewTopic: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'show me my profile')
    await expectFacts(page, {
      'outcome.kind': 'new-topic',
      'session.status': 'idle',
      'outcome.forward': '"show me my profile"',
    })
  },
}

export const ConfirmingAnExit: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'cancel')
    await expectFacts(page, { 'outcome.kind': 'confirm-exit', 'session.status': 'confirming' })
  },
}

export const Exited: StoryObj = {
  ...example(InspectedChat),
  async play(page) {
    await say(page, 'never mind')
    await expectFacts(page, { 'outcome.kind': 'exit', 'session.status': 'idle' })
    await expectPills(page, 'data-spent', [0, 1, 2, 3])
  },
}
