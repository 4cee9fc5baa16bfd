import type { Meta, StoryObj } from '@storybook/react-vite'
import { QuestionTypes } from '../examples/QuestionTypes'
import { example } from '../support/example'
import { expectFacts, fill } from '../support/play'

export default { title: 'Replies/Question types' } satisfies Meta

export const OneWord: StoryObj = {
  ...example(QuestionTypes),
  async play(page) {
    await fill(page, 'Reply', 'calendar')
    await expectFacts(page, {
      general: 'select: Team calendar',
      doc: 'select: Team calendar',
      workspace: 'confirm: Team calendar',
      cross_corpus: 'unclear',
      selection_only: 'question',
    })
  },
}

export const ALetter: StoryObj = {
  ...example(QuestionTypes),
  async play(page) {
    await fill(page, 'Reply', 'e')
    await expectFacts(page, { panel: 'select: Links Panel E', selection_only: 'select: Links Panel E', doc: 'unclear' })
  },
}

export const ATypo: StoryObj = {
  ...example(QuestionTypes),
  async play(page) {
    await fill(page, 'Reply', 'the calednar')
    await expectFacts(page, { general: 'select: Team calendar', panel: 'unclear' })
  },
}

export const APosition: StoryObj = {
  ...example(QuestionTypes),
  async play(page) {
    await fill(page, 'Reply', 'second')
    await expectFacts(page, {
      widget_option: 'select: Links Panel E',
      'a policy of your own': 'confirm: Links Panel E',
    })
  },
}
