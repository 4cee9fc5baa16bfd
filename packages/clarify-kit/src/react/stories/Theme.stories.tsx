import type { Meta, StoryObj } from '@storybook/react-vite'
import type { CSSProperties } from 'react'
import { expect } from 'storybook/test'
import { optionsOf } from '../testing/samples'
import { Scene } from '../testing/Scene'

/** The optional `clarify-kit/styles.css`. */
export default { title: 'Theme', globals: { language: 'en' } } satisfies Meta
type Story = StoryObj

const options = [
  ...optionsOf('Budget report | Docs', 'Travel report | Notes', 'Team calendar | Panels'),
  { id: 'archive', label: 'Archive', sublabel: 'Drive', disabled: true },
]

/** Every look of a pill, so that axe checks the contrast of each. */
export const Light: Story = {
  globals: { scheme: 'light' },
  render: () => (
    <>
      <Scene question={{ options }} replies={['not the calendar', 'report', 'zzz']} config={{ maxAttempts: 1 }} />
      <Scene question={{ options }} replies={['report']} />
      <Scene question={{ options, multiple: true }} />
    </>
  ),
  async play({ canvas, userEvent }) {
    const [first] = await canvas.findAllByRole('button', { pressed: false })
    await userEvent.click(first!)
    for (const pill of document.querySelectorAll('[data-pill]')) {
      const { width, height } = pill.getBoundingClientRect()
      await expect(Math.min(width, height)).toBeGreaterThanOrEqual(24)
    }
  },
}

/** The colours are mixed from the page's text colour, so nothing needs switching. */
export const Dark: Story = { ...Light, globals: { scheme: 'dark' } }

const brand = { '--clarify-accent': '#0b7a5c', '--clarify-radius': '0.375rem', '--clarify-gap': '0.25rem' }

/** Set the variables on any ancestor. */
export const Variables: Story = {
  render: () => (
    <div style={brand as CSSProperties}>
      <Scene question={{ options, multiple: true }} />
    </div>
  ),
  async play({ canvas }) {
    const done = await canvas.findByRole('button', { name: 'Done' })
    await expect(done).toHaveStyle({ backgroundColor: 'rgb(11, 122, 92)', borderRadius: '6px' })
  },
}

const long = optionsOf(
  'Minutes of the third quarterly planning meeting, with the revised budget | Shared drive / Finance / Planning',
  'quarterly_planning_minutes_final_FINAL_v7_with_comments_from_legal.pdf | Downloads',
  'Q3',
)

/** Labels wrap and are never cut off, since their ends may be what tells them apart. */
export const LongLabelsOnAPhone: Story = {
  render: () => (
    <div style={{ maxWidth: 320, marginInline: 'auto' }}>
      <Scene question={{ options: long }} />
    </div>
  ),
  async play({ canvas }) {
    const group = await canvas.findByRole('group')
    for (const box of [group, ...group.children]) await expect(box.scrollWidth).toBeLessThanOrEqual(box.clientWidth)
  },
}

/** The layout and the arrow keys turn round, and a left-to-right label keeps its own order. */
export const RightToLeft: Story = {
  render: () => (
    <div dir="rtl">
      <Scene
        question={{
          text: 'أيّ ملف تقصد؟',
          options: optionsOf('تقرير الميزانية | المستندات', 'C++ notes | الملاحظات', 'التقويم | اللوحات'),
        }}
      />
    </div>
  ),
  async play({ canvas, userEvent }) {
    const [first, second] = (await canvas.findByRole('group')).querySelectorAll('button')
    first!.focus()
    await userEvent.keyboard('{ArrowLeft}')
    await expect(second).toHaveFocus()
    await expect(second!.offsetLeft).toBeLessThan(first!.offsetLeft)
  },
}
