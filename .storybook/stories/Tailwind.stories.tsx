import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { TailwindChat } from '../examples/TailwindChat'
import { example } from '../support/example'
import { say } from '../support/play'

export default { title: 'Styling/Tailwind' } satisfies Meta

export const Asking: StoryObj = {
  ...example(TailwindChat),
  async play(page) {
    const pill = await page.canvas.findByRole('button', { name: /^Maple/ })
    await expect(pill).toHaveStyle({ borderRadius: '6px', paddingLeft: '12px', borderTopWidth: '1px' })
  },
}

export const PickedInTheDark: StoryObj = {
  ...example(TailwindChat),
  globals: { scheme: 'dark' },
  async play(page) {
    await say(page, 'not maple', 'the 2nd one')
    const picked = await page.canvas.findByRole('button', { pressed: true })
    await expect(getComputedStyle(picked).backgroundColor).toMatch(/^oklch\(0\.98/)
  },
}
