import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import type { Question } from '../../core'
import { expectFacts, expectPills, say } from '../testing/play'
import { sampleFor } from '../testing/samples'
import { Scene } from '../testing/Scene'

type Limits = Pick<Question, 'min' | 'max'>

/** In a question marked `multiple`, pills toggle and Done submits to `onSelectMany`. */
export default {
  title: 'Session/Several at once',
  argTypes: {
    min: { control: { type: 'range', min: 1, max: 2 } },
    max: { control: { type: 'range', min: 2, max: 3 } },
  },
  render(limits, context) {
    const { options, locale } = sampleFor(context)
    return <Scene question={{ options, multiple: true, ...limits }} config={{ locale }} />
  },
} satisfies Meta<Limits>
type Story = StoryObj<Limits>

export const ByMouse: Story = {
  async play(context) {
    const [first, , third] = await context.canvas.findAllByRole('button', { pressed: false })
    await context.userEvent.click(first!)
    await context.userEvent.click(third!)
    await expectPills(context, 'data-selected', [0, 2])
    await expectFacts(context, { status: 'asking' })
  },
}

export const ByKeyboard: Story = {
  async play(context) {
    await context.canvas.findByRole('group')
    await context.userEvent.click(context.canvas.getByRole('textbox'))
    await context.userEvent.keyboard('{Shift>}{Tab}{/Shift}{Home} {ArrowRight} {End}{Enter}')
    const [first, second] = sampleFor(context).options
    await expectFacts(context, { picked: `${first!.label}, ${second!.label}` })
    await expect(context.canvas.getByRole('textbox')).toHaveFocus()
  },
}

export const ByTyping: Story = {
  async play(context) {
    await say(context, sampleFor(context).say.firstAndThird)
    await expectFacts(context, { kind: 'select-many' })
    await expectPills(context, 'data-selected', [0, 2])
  },
}

/** Done with fewer than `min` ticked submits nothing, and the prompt says why. */
export const TooFew: Story = {
  args: { min: 2, max: 3 },
  async play(context) {
    const [first] = await context.canvas.findAllByRole('button', { pressed: false })
    await context.userEvent.click(first!)
    await context.userEvent.keyboard('{End}{Enter}')
    await expectFacts(context, { status: 'asking', picked: undefined })
    await expect(context.canvas.getByRole('status')).toHaveTextContent('2')
  },
}
