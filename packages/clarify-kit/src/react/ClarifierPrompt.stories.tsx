import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ClarifierPrompt, OptionPills } from '../index'
import { expectPrompt } from './testing/play'
import { propTable } from './testing/prop-table'
import { optionsOf, sampleFor } from './testing/samples'
import { Scene } from './testing/Scene'

const meta = {
  title: 'Parts/ClarifierPrompt',
  component: ClarifierPrompt,
  tags: ['autodocs'],
  parameters: { controls: { disable: true }, docs: { source: { type: 'code' } } },
  argTypes: propTable(ClarifierPrompt),
} satisfies Meta<typeof ClarifierPrompt>
export default meta
type Story = StoryObj

const rooms = optionsOf('Maple room', 'Cedar room')

/** A screen reader hears the prompt and, for a new list, its options. */
export const Announced: Story = {
  render(_, context) {
    const { options, locale } = sampleFor(context)
    return (
      <Scene question={{ options }} config={{ locale }}>
        {(session) => <ClarifierPrompt session={session} />}
      </Scene>
    )
  },
  async play(context) {
    const { options, locale } = sampleFor(context)
    await expectPrompt(context, locale.prompts.which)
    await expectPrompt(context, options.map(({ label }) => label).join(', '))
  },
}

/** A question's `text` replaces the base. The lead and the tail still follow what happens. */
export const YourOwnQuestion: Story = {
  render: () => <Scene question={{ text: 'Where shall we meet?', options: rooms }} replies={['no']} />,
  play: (context) => expectPrompt(context, /^No problem\. Where shall we meet\? .*say "none of these"/),
}

/** A `role="log"` announces its own additions, so `announce={false}` keeps them from being read twice. */
export const InsideALog: Story = {
  render: () => (
    <Scene question={{ options: rooms }}>
      {(session) => (
        <div role="log">
          <ClarifierPrompt session={session} announce={false} />
          <OptionPills session={session} />
        </div>
      )}
    </Scene>
  ),
  async play({ canvas }) {
    await expect(await canvas.findByText('Which one do you mean?')).toBeVisible()
    await expect(canvas.queryByRole('status')).toBeNull()
  },
}

/** A function child gets `{ lead, base, tail, text }`, or null while there is nothing to say. */
export const CustomRendered: Story = {
  render: () => (
    <Scene question={{ options: rooms }}>
      {(session) => (
        <>
          <ClarifierPrompt session={session}>
            {(prompt) => prompt && <h2 style={{ margin: 0 }}>{`${prompt.lead} ${prompt.base}`}</h2>}
          </ClarifierPrompt>
          <OptionPills session={session} />
        </>
      )}
    </Scene>
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading')).toHaveTextContent('Which one do you mean?')
  },
}
