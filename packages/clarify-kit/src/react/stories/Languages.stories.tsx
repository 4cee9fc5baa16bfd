import type { Meta, StoryObj } from '@storybook/react-vite'
import { expectFacts, expectPills, expectPrompt, say } from '../testing/play'
import { sampleFor } from '../testing/samples'
import { Scene } from '../testing/Scene'

/** A locale is passed as `locale`. The toolbar switches it for the playground, the parts and the states. */
export default {
  title: 'Languages',
  render(_, context) {
    const { options, locale } = sampleFor(context)
    return <Scene question={{ options }} config={{ locale }} />
  },
  async play(context) {
    const { locale, say: phrases } = sampleFor(context)
    await expectPrompt(context, locale.prompts.which)
    const turns = [
      [phrases.pause, 'hesitate'],
      [phrases.notFirst, 'reject'],
      [phrases.second, 'select'],
    ] as const
    for (const [text, kind] of turns) {
      await say(context, text)
      await expectFacts(context, { kind })
    }
    await expectPills(context, 'data-selected', [1])
  },
} satisfies Meta

export const Spanish: StoryObj = { globals: { language: 'es' } }
export const German: StoryObj = { globals: { language: 'de' } }
export const Japanese: StoryObj = { globals: { language: 'ja' } }
