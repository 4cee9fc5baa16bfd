import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { Playground as PlaygroundExample } from '../examples/Playground'
import { example } from '../support/example'
import { expectFacts, expectText, fill } from '../support/play'

export default { title: 'Playground' } satisfies Meta

export const Playground: StoryObj = {
  ...example(PlaygroundExample),
  play: (page) => expectFacts(page, { Kind: 'select', Option: 'Travel report' }),
}

export const ExplainsInWords: StoryObj = {
  ...example(PlaygroundExample),
  tags: ['!dev'],
  async play(page) {
    await fill(page, /^Options/, '')
    await expectText(page, /Problem.*option/)
    await fill(page, /^Options/, 'Lock\n\nUnlock door')
    await fill(page, 'Reply', 'unlock')
    await expectFacts(page, { Kind: 'select', Option: 'Unlock door' })
    await fill(page, /^Question type/, 'workspace')
    await expectFacts(page, { Kind: 'confirm' })
    await expectText(page, /The reply has words of an option/)
  },
}

export const KeepsOptionsInAnotherLanguage: StoryObj = {
  ...example(PlaygroundExample),
  tags: ['!dev'],
  async play(page) {
    await fill(page, /^Options/, 'Lima\nQuito')
    await fill(page, /^Language/, 'Español')
    await expect(page.canvas.getByLabelText('Reply')).toHaveValue('el segundo')
    await expectFacts(page, { Kind: 'select', Option: 'Quito' })
  },
}
