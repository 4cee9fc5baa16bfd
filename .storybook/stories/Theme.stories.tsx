import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { BrandColours } from '../examples/BrandColours'
import { InspectedChat } from '../examples/InspectedChat'
import { LongLabels } from '../examples/LongLabels'
import { RightToLeft } from '../examples/RightToLeft'
import { SeveralAtOnce } from '../examples/SeveralAtOnce'
import { example } from '../support/example'
import { expectPills, press, say } from '../support/play'

export default { title: 'Styling/Theme' } satisfies Meta

/** A refused, two suggested and a disabled pill, so that axe checks the contrast of each. */
async function showEveryLook(page: StoryContext) {
  await say(page, 'not the calendar', 'report')
  await expectPills(page, 'data-rejected', [2])
  await expectPills(page, 'data-suggested', [0, 1])
  for (const pill of page.canvasElement.querySelectorAll('[data-pill]')) {
    const { width, height } = pill.getBoundingClientRect()
    await expect(Math.min(width, height)).toBeGreaterThanOrEqual(24)
  }
}

export const Light: StoryObj = {
  ...example(InspectedChat),
  globals: { scheme: 'light' },
  play: showEveryLook,
}

export const Dark: StoryObj = {
  ...example(InspectedChat),
  globals: { scheme: 'dark' },
  play: showEveryLook,
}

export const TickedInTheDark: StoryObj = {
  ...example(SeveralAtOnce),
  tags: ['!dev'],
  globals: { scheme: 'dark' },
  async play(page) {
    await press(page, 'Coffee')
    await expectPills(page, 'data-selected', [0])
  },
}

export const Variables: StoryObj = {
  ...example(BrandColours),
  async play(page) {
    await press(page, 'Coffee')
    const done = page.canvas.getByRole('button', { name: 'Done' })
    await expect(done).toHaveStyle({ backgroundColor: 'rgb(11, 122, 92)', borderRadius: '6px' })
  },
}

export const LongLabelsOnAPhone: StoryObj = {
  ...example(LongLabels, { width: 320 }),
  async play(page) {
    const group = await page.canvas.findByRole('group')
    for (const box of [group, ...group.children]) await expect(box.scrollWidth).toBeLessThanOrEqual(box.clientWidth)
  },
}

export const Arabic: StoryObj = {
  ...example(RightToLeft),
  async play(page) {
    const [first, second] = (await page.canvas.findByRole('group')).querySelectorAll('button')
    await expect(second!.offsetLeft).toBeLessThan(first!.offsetLeft)
  },
}

export const ArrowsTurnRound: StoryObj = {
  ...example(RightToLeft),
  tags: ['!dev'],
  async play(page) {
    const [first, second] = (await page.canvas.findByRole('group')).querySelectorAll('button')
    first!.focus()
    await page.userEvent.keyboard('{ArrowLeft}')
    await expect(second).toHaveFocus()
  },
}
