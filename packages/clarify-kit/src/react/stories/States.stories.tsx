import type { Meta, StoryObj } from '@storybook/react-vite'
import { fn } from 'storybook/test'
import type { ClarificationConfig, Option } from '../../core'
import { expectFacts, expectPills } from '../testing/play'
import { sampleFor, type Phrases } from '../testing/samples'
import { Scene } from '../testing/Scene'

/** Each state of a session, reached by the replies shown. They follow the toolbar's language. */
export default {
  title: 'Session/States',
  tags: ['autodocs'],
  parameters: { docs: { canvas: { sourceState: 'none' } } },
} satisfies Meta

interface State {
  replies?: (keyof Phrases | 'noise')[]
  list?: (options: Option[]) => Option[]
  config?: ClarificationConfig
  facts: Record<string, string | number | undefined>
  /** For an attribute, the places of the pills that have it. */
  pills?: Record<string, number[]>
}

const state = ({ replies = [], list = (options) => options, config, facts, pills = {} }: State): StoryObj => ({
  render(_, context) {
    const { options, locale, say } = sampleFor(context)
    const texts = replies.map((name) => (name === 'noise' ? 'zzz' : say[name]))
    return <Scene question={{ options: list(options) }} replies={texts} config={{ locale, ...config }} />
  },
  async play(context) {
    await expectFacts(context, facts)
    for (const [attribute, places] of Object.entries(pills)) await expectPills(context, attribute, places)
  },
})

export const Asking = state({ facts: { status: 'asking' }, pills: { 'data-pill': [0, 1, 2] } })

/** A pause softens the prompt and costs no attempt. */
export const Hesitation = state({ replies: ['pause'], facts: { hesitationCount: 1, attemptCount: 0 } })

/** The options that fit are marked. */
export const Ambiguous = state({
  replies: ['sharedWord'],
  facts: { kind: 'ambiguous', attemptCount: 0 },
  pills: { 'data-suggested': [0, 1] },
})

/** A refused option is struck through, and can still be picked. */
export const Rejected = state({ replies: ['notFirst'], facts: { kind: 'reject' }, pills: { 'data-rejected': [0] } })

/** Of two, refusing one suggests the other. */
export const ConfirmingAPick = state({
  list: (options) => options.slice(0, 2),
  replies: ['notFirst'],
  facts: { status: 'confirming', picked: undefined },
  pills: { 'data-suggested': [1] },
})

/** A lone stop word asks before it leaves. */
export const ConfirmingAnExit = state({ replies: ['stop'], facts: { kind: 'confirm-exit', status: 'confirming' } })

export const FirstMiss = state({ replies: ['noise'], facts: { attemptCount: 1 }, pills: { 'data-control': [] } })

/** The third miss brings the exit pills, and the fourth gives up. */
export const ExitPills = state({
  replies: ['noise', 'noise', 'noise'],
  facts: { attemptCount: 3 },
  pills: { 'data-control': [3, 4] },
})

/** The list was rejected, so the next reply is a detail to search again with. "Show more" needs `onMore`. */
export const Refining = state({ replies: ['none'], config: { onMore: fn() }, facts: { status: 'refining' } })

/** A disabled option is shown, and never selected. */
export const Unavailable = state({
  list: (options) => options.map((option, index) => ({ ...option, disabled: index === 1 })),
  replies: ['second'],
  facts: { kind: 'unclear', picked: undefined },
  pills: { 'data-disabled': [1] },
})

/** The other pills stay clickable, for a correction. */
export const Selected = state({
  replies: ['second'],
  facts: { status: 'selected' },
  pills: { 'data-selected': [1], 'aria-disabled': [1] },
})

/** A pick that rests on one word says what it took. */
export const SoftPick = state({ replies: ['oneWord'], facts: { status: 'selected' }, pills: { 'data-selected': [2] } })

export const Exited = state({ replies: ['exit'], facts: { kind: 'exit', status: 'idle' }, pills: { 'data-pill': [] } })
