import type { Meta, StoryObj } from '@storybook/react-vite'
import { Languages } from '../examples/Languages'
import { OwnWording } from '../examples/OwnWording'
import { example } from '../support/example'
import { expectPills, expectText, fill, say } from '../support/play'

export default { title: 'Replies/Languages' } satisfies Meta

export const Spanish: StoryObj = {
  ...example(Languages),
  async play(page) {
    await fill(page, /^Language/, 'Español')
    await say(page, 'no sé', 'el primero no')
    await expectPills(page, 'data-rejected', [0])
    await say(page, 'el segundo')
    await expectText(page, 'Picked: Informe de viajes')
  },
}

export const German: StoryObj = {
  ...example(Languages),
  async play(page) {
    await fill(page, /^Language/, 'Deutsch')
    await say(page, 'keine Ahnung', 'nicht das erste')
    await expectPills(page, 'data-rejected', [0])
    await say(page, 'das zweite')
    await expectText(page, 'Picked: Bericht Reisen')
  },
}

export const Japanese: StoryObj = {
  ...example(Languages),
  async play(page) {
    await fill(page, /^Language/, '日本語')
    await say(page, 'えーと', '最初のじゃない')
    await expectPills(page, 'data-rejected', [0])
    await say(page, '2番目')
    await expectText(page, 'Picked: 出張レポート')
  },
}

export const YourOwnWords: StoryObj = {
  ...example(OwnWording),
  async play(page) {
    await say(page, 'hmm', 'spin up staging')
    await expectText(page, /Which server did you have in mind\?.*Take your time\./)
    await expectText(page, 'Picked: Staging')
  },
}
