import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import type { Question } from '../../core'
import { expectFacts } from '../testing/play'
import { optionsOf } from '../testing/samples'
import { Scene, type SceneProps } from '../testing/Scene'

/** A question's `type` says what it takes to select from it without a model. */
export default {
  title: 'Session/Clarification types',
  tags: ['autodocs'],
  globals: { language: 'en' },
  render: (args) => <Scene {...args} />,
} satisfies Meta<SceneProps>
type Story = StoryObj<SceneProps>

/** Plays the replies, of which only the last may pick. */
const typed = (type: Question['type'], lines: string[], replies: string[], picked: string): Story => ({
  args: { question: { type, options: optionsOf(...lines) }, replies },
  async play(context) {
    await expectFacts(context, { picked })
    const kinds = [...context.canvasElement.querySelectorAll('[data-fact=kind]')].map((kind) => kind.textContent)
    await expect(kinds.indexOf('select')).toBe(replies.length - 1)
  },
})

/** The default. Names, parts of names, positions and typos all select, also inside a sentence. */
export const General = typed(
  'general',
  ['Billing settings', 'Team calendar', 'Travel notes'],
  ["ok let's use the calender, thanks"],
  'Team calendar',
)

/** `cross_corpus`: an exact label or a position, and nothing looser. */
export const CrossCorpus = typed(
  'cross_corpus',
  ['Roadmap draft | Docs', 'Roadmap ideas | Notes'],
  ['ideas', 'the second one'],
  'Roadmap ideas',
)

/** `panel`: also words that only one option has, or its badge letter. */
export const Panel = typed('panel', ['Links Panel D', 'Links Panel E'], ['links', 'e'], 'Links Panel E')

/** `workspace`: a match looser than a label or a position asks first. */
export const Workspace = typed(
  'workspace',
  ['Design workspace', 'Research workspace'],
  ['research', 'yes'],
  'Research workspace',
)

/** `doc`: a label, a position, or words that only one option has. */
export const Doc = typed('doc', ['Onboarding guide', 'Release guide'], ['guide', 'release'], 'Release guide')

/** `widget_option`: the reply is the label, or a bare position. */
export const WidgetOption = typed('widget_option', ['sample1', 'sample2', 'sample3'], ['sample', 'sample2'], 'sample2')

/** `selection_only`: a position that is the whole reply, or a label. Other text goes to the model, then to the host. */
export const SelectionOnly = typed(
  'selection_only',
  ['Quick Links D', 'Quick Links E'],
  ['first, let me ask something', 'first one'],
  'Quick Links D',
)

/** A policy of your own: here only a label selects, and even a position asks first. */
export const CustomPolicy = typed(
  { name: 'by-name', selects: ['literal', 'label'], otherwise: 'confirm' },
  ['Staging', 'Production'],
  ['second', 'yes'],
  'Production',
)
