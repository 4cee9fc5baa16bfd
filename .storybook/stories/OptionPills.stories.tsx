import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { OptionPills } from 'clarify-kit'
import { Avatars } from '../examples/Avatars'
import { InspectedChat } from '../examples/InspectedChat'
import { PlanCards } from '../examples/PlanCards'
import { PromptAndPills } from '../examples/PromptAndPills'
import { RichTextComposer } from '../examples/RichTextComposer'
import { SpentPills } from '../examples/SpentPills'
import { Unstyled } from '../examples/Unstyled'
import { example } from '../support/example'
import { expectPills, press, say } from '../support/play'
import { propTable } from '../support/prop-table'

export default { title: 'Parts/OptionPills', component: OptionPills, argTypes: propTable(OptionPills) } satisfies Meta

export const Live: StoryObj = {
  ...example(PromptAndPills),
  async play(page) {
    await expect(await page.canvas.findByRole('group')).toHaveAccessibleName('Which room shall I book?')
    await expectPills(page, 'data-pill', [0, 1, 2])
  },
}

/** Shift+Tab leads from the composer to the list, arrows move in it, and a pick hands focus back. */
export const PickedByKeyboard: StoryObj = {
  ...example(PromptAndPills),
  async play(page) {
    await page.canvas.findByRole('group')
    await page.userEvent.click(page.canvas.getByRole('textbox'))
    await page.userEvent.keyboard('{Shift>}{Tab}{/Shift}{Home}{ArrowRight}{Enter}')
    await expectPills(page, 'data-selected', [1])
    await expect(page.canvas.getByRole('textbox')).toHaveFocus()
  },
}

export const Spent: StoryObj = {
  ...example(SpentPills),
  async play(page) {
    await press(page, 'Book a room')
    await press(page, 'Cedar room')
    await expectPills(page, 'data-spent', [0, 1])
    await press(page, 'Maple room')
    await expectPills(page, 'data-selected', [1])
  },
}

export const Icons: StoryObj = {
  ...example(Avatars),
  async play(page) {
    const pill = await page.canvas.findByRole('button', { name: 'Priya Raman Design' })
    await expect(pill).toHaveTextContent('PR')
  },
}

export const CustomRendered: StoryObj = {
  ...example(PlanCards),
  async play(page) {
    await press(page, /^Team/)
    await expectPills(page, 'data-selected', [1])
  },
}

export const WithoutTheTheme: StoryObj = {
  ...example(Unstyled),
  async play(page) {
    const group = await page.canvas.findByRole('group')
    await expect(group).toHaveStyle({ display: 'block' })
  },
}

export const FocusBackInAnEditor: StoryObj = {
  ...example(RichTextComposer),
  async play(page) {
    await page.userEvent.click(await page.canvas.findByRole('button', { name: /^Cedar/ }))
    await expect(page.canvas.getByRole('textbox', { name: 'Draft' })).toHaveFocus()
  },
}

export const FocusLeavesAPillBeforeItGoes: StoryObj = {
  ...example(InspectedChat),
  tags: ['!dev'],
  async play(page) {
    await say(page, 'zzz', 'zzz', 'zzz')
    const startOver = await page.canvas.findByRole('button', { name: 'Start over' })
    let next: EventTarget | null = null
    startOver.addEventListener('blur', (event) => (next = event.relatedTarget))
    await page.userEvent.click(startOver)
    await expect(startOver).not.toBeInTheDocument()
    await expect(next).toBe(page.canvas.getByRole('textbox'))
  },
}
