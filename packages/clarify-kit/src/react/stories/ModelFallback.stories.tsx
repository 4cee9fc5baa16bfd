import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import type { Resolver } from '../../core'
import { expectFacts, expectPills } from '../testing/play'
import { optionsOf } from '../testing/samples'
import { Scene } from '../testing/Scene'

interface Script {
  /** What the stand-in for a model does with every reply that the rules cannot settle. */
  answer: 'select' | 'abstain' | 'fail' | 'hang'
  confidence: number
}

const options = optionsOf('Library', 'Cafeteria', 'Workshop')

const scripted =
  ({ answer, confidence }: Script): Resolver =>
  async () => {
    await new Promise((resolve) => answer !== 'hang' && setTimeout(resolve, 600))
    if (answer === 'fail') throw new Error('A scripted failure')
    return answer === 'select'
      ? { decision: 'select', choiceId: options[0]!.id, choiceIndex: 0, confidence }
      : { decision: 'abstain', choiceId: null, choiceIndex: -1, confidence }
  }

const describe = ({ answer, confidence }: Script) =>
  ({
    select: `chooses Library with confidence ${confidence}`,
    abstain: 'abstains',
    fail: 'throws an error',
    hang: 'never answers',
  })[answer]

/** A reply that no rule settles goes to the resolver. No model runs here: every answer is scripted. */
export default {
  title: 'Session/Model fallback',
  tags: ['autodocs'],
  globals: { language: 'en' },
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  args: { confidence: 0.9 },
  argTypes: {
    answer: { control: 'inline-radio', options: ['select', 'abstain', 'fail', 'hang'] },
    confidence: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  },
  render: (script) => (
    <Scene
      key={describe(script)}
      note={`Scripted answer, not a real model: the resolver ${describe(script)}.`}
      question={{ options }}
      replies={['the quiet one']}
      config={{ resolver: scripted(script) }}
    />
  ),
} satisfies Meta<Script>
type Story = StoryObj<Script>

/** The pills stay clickable while the call is out. */
export const Pending: Story = {
  args: { answer: 'hang' },
  async play(context) {
    await waitFor(() => expect(context.canvas.getByRole('group')).toHaveAttribute('data-pending'))
    await expectPills(context, 'aria-disabled', [])
  },
}

/** From 0.75, the model's choice is selected. */
export const ConfidentPick: Story = {
  args: { answer: 'select' },
  play: (context) => expectFacts(context, { picked: 'Library', provenance: 'llm_executed' }),
}

/** From 0.55, it is offered as "Did you mean…?". */
export const Confirm: Story = {
  args: { answer: 'select', confidence: 0.6 },
  async play(context) {
    await expectFacts(context, { status: 'confirming', picked: undefined })
    await expectPills(context, 'data-suggested', [0])
  },
}

/** The reply goes on through the rules, and the person sees the options again. */
export const Abstain: Story = {
  args: { answer: 'abstain' },
  async play(context) {
    await expectFacts(context, { kind: 'unclear', status: 'asking', picked: undefined })
    await expectPills(context, 'data-pill', [0, 1, 2])
  },
}

/** An error ends the same way. */
export const Failure: Story = { ...Abstain, args: { answer: 'fail' } }
