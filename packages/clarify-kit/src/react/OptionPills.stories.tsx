import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ClarifierPrompt, OptionPills } from '../index'
import { expectFacts, expectPills, say } from './testing/play'
import { propTable } from './testing/prop-table'
import { optionsOf, sampleFor } from './testing/samples'
import { Scene } from './testing/Scene'

const meta = {
  title: 'Parts/OptionPills',
  component: OptionPills,
  tags: ['autodocs'],
  parameters: { controls: { disable: true }, docs: { source: { type: 'code' } } },
  argTypes: propTable(OptionPills),
} satisfies Meta<typeof OptionPills>
export default meta
type Story = StoryObj

/** With only `session`, it shows the live list. Click a pill, or type a reply. */
export const Live: Story = {
  render(_, context) {
    const { options, locale } = sampleFor(context)
    return (
      <Scene question={{ options }} config={{ locale }}>
        {(session) => <OptionPills session={session} />}
      </Scene>
    )
  },
  async play(context) {
    const { locale } = sampleFor(context)
    await expect(await context.canvas.findByRole('group')).toHaveAccessibleName(locale.prompts.which)
    await expectPills(context, 'data-pill', [0, 1, 2])
  },
}

/** Shift+Tab leads from the composer to the list, arrows move in it, and a pick hands focus back. */
export const Keyboard: Story = {
  ...Live,
  async play(context) {
    const { canvas, userEvent } = context
    await canvas.findByRole('group')
    await userEvent.click(canvas.getByRole('textbox'))
    await userEvent.keyboard('{Shift>}{Tab}{/Shift}{Home}{ArrowRight}{Enter}')
    await expectPills(context, 'data-selected', [1])
    await expect(canvas.getByRole('textbox')).toHaveFocus()
  },
}

const earlier = { id: 'earlier', options: optionsOf('Maple room', 'Cedar room', 'Birch room') }

/** Give it the `question` that an old message kept, and it shows that list as spent, with its answer. */
export const Spent: Story = {
  render: () => (
    <Scene question={earlier} replies={['the second one', 'thanks, now book lunch']}>
      {(session) => <OptionPills session={session} question={earlier} />}
    </Scene>
  ),
  async play(context) {
    await expectPills(context, 'data-spent', [0, 1, 2])
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Maple room' }))
    await expectPills(context, 'data-selected', [1])
    await expectFacts(context, { picked: 'Cedar room' })
  },
}

/** Without `clarify-kit/styles.css`, the parts are the browser's own buttons and text. */
export const Unstyled: Story = {
  render: () => (
    <div className="unstyled">
      <Scene question={earlier} />
    </div>
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('group')).toHaveStyle({ display: 'block' })
  },
}

const people = optionsOf('Dana Okafor | Sales', 'Dana Whitfield | Legal', 'Priya Raman | Design')
const initialsOf = (name: string) => name.replace(/[^A-Z]/g, '')

/** `renderIcon` puts an icon or an avatar on each option's pill. It is no part of the pill's name. */
export const Icons: Story = {
  render: () => (
    <Scene question={{ text: 'Who should review it?', options: people }}>
      {(session) => (
        <>
          <ClarifierPrompt session={session} />
          <OptionPills
            session={session}
            renderIcon={({ label }) => <span className="avatar">{initialsOf(label)}</span>}
          />
        </>
      )}
    </Scene>
  ),
  async play(context) {
    await context.userEvent.click(await context.canvas.findByText('PR'))
    await expect(context.canvas.getByRole('button', { pressed: true })).toHaveAccessibleName('Priya Raman Design')
    await expectFacts(context, { picked: 'Priya Raman' })
  },
}

const plans = [
  { id: 'solo', label: 'Solo', value: { dollars: 8, seats: '1 seat' } },
  { id: 'team', label: 'Team', value: { dollars: 40, seats: '10 seats' } },
  { id: 'company', label: 'Company', value: { dollars: 150, seats: '50 seats' } },
]

/** A function child renders the pills, and `asChild` the group. Clicks, keys and focus work as before. */
export const CustomRendered: Story = {
  render: () => (
    <Scene question={{ text: 'Which plan would you like?', options: plans }}>
      {(session) => (
        <>
          <ClarifierPrompt session={session} />
          <OptionPills session={session} asChild>
            {(pills) => (
              <section className="cards">
                {pills.map(({ key, option: { label, value }, props }) => (
                  <button key={key} {...props}>
                    {label} {value && <b>${value.dollars}</b>} {value && <small>{value.seats}</small>}
                  </button>
                ))}
              </section>
            )}
          </OptionPills>
        </>
      )}
    </Scene>
  ),
  async play(context) {
    await context.userEvent.click(await context.canvas.findByText('$40'))
    await expectFacts(context, { picked: 'Team' })
    await say(context, 'the last one')
    await expectPills(context, 'data-selected', [2])
  },
}

/** Focus also finds a rich-text composer, and has left a pill before the pill is removed. */
export const RichTextComposer: Story = {
  tags: ['!autodocs'],
  render: () => (
    <Scene question={earlier} replies={['zzz']} config={{ maxAttempts: 1 }}>
      {(session) => (
        <>
          <OptionPills session={session} />
          <p role="textbox" aria-label="Draft" contentEditable suppressContentEditableWarning>
            An editable draft
          </p>
        </>
      )}
    </Scene>
  ),
  async play({ canvas, userEvent }) {
    const startOver = await canvas.findByRole('button', { name: 'Start over' })
    const draft = canvas.getByRole('textbox', { name: 'Draft' })
    let next: EventTarget | null = null
    startOver.addEventListener('blur', (event) => (next = event.relatedTarget))
    draft.focus()
    await userEvent.click(startOver)
    await expect(startOver).not.toBeInTheDocument()
    await expect(next).toBe(draft)
  },
}
