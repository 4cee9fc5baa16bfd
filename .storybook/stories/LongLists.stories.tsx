import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { LongList } from '../examples/LongList'
import { ThousandTickets } from '../examples/ThousandTickets'
import { example } from '../support/example'
import { expectPrompt, expectText, press, say } from '../support/play'

export default { title: 'Replies/Long lists' } satisfies Meta

export const SecondPage: StoryObj = {
  ...example(LongList),
  async play(page) {
    await press(page, 'Show more')
    await expectPrompt(page, 'Showing 9–16 of 40.')
    await expect(page.canvas.getByRole('button', { name: '2 Kettle Northgate' })).toBeVisible()
  },
}

export const Narrowed: StoryObj = {
  ...example(LongList),
  async play(page) {
    await say(page, 'the kettle')
    await expect(await page.canvas.findByRole('button', { name: 'Show all' })).toBeVisible()
    await expect(page.canvas.getAllByRole('button', { name: /Kettle/ })).toHaveLength(5)
    await expect(page.canvas.queryByRole('button', { name: /Teapot/ })).toBeNull()
  },
}

export const PickedFromAThousand: StoryObj = {
  ...example(ThousandTickets),
  async play(page) {
    await expectPrompt(page, /Ticket 5010, …$/)
    await say(page, 'ticket 5777')
    await expectText(page, 'Picked: Ticket 5777')
    await expect(page.canvas.getByRole('button', { pressed: true })).toHaveTextContent('Ticket 5777')
  },
}

/** Focus stays on "Show more", and at the last page moves to "Previous". */
export const PickedByKeyboard: StoryObj = {
  ...example(LongList),
  async play(page) {
    const more = await page.canvas.findByRole('button', { name: 'Show more' })
    more.focus()
    await page.userEvent.keyboard('{Enter}{Enter}{Enter}{Enter}')
    await expectPrompt(page, 'Showing 33–40 of 40.')
    await expect(page.canvas.getByRole('button', { name: 'Previous' })).toHaveFocus()
    await page.userEvent.keyboard('{Home}{ArrowRight}{Enter}')
    await expectText(page, 'Picked: Kettle from Meadow')
  },
}
