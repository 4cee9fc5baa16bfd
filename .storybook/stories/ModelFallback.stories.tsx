import type { Meta, StoryObj } from '@storybook/react-vite'
import { ModelFallback } from '../examples/ModelFallback'
import { example } from '../support/example'
import { expectFacts, expectPills, expectPrompt, fill, say } from '../support/play'

export default { title: 'Agents and models/Model fallback' } satisfies Meta

export const ConfidentPick: StoryObj = {
  ...example(ModelFallback),
  async play(page) {
    await fill(page, /stand-in/, 'is sure of Library')
    await say(page, 'the quiet one')
    await expectFacts(page, { 'outcome.kind': 'select', 'outcome.provenance': 'llm_executed' })
    await expectPills(page, 'data-selected', [0])
  },
}

export const DidYouMean: StoryObj = {
  ...example(ModelFallback),
  async play(page) {
    await fill(page, /stand-in/, 'leans to Library')
    await say(page, 'the quiet one')
    await expectPrompt(page, 'Did you mean Library?')
  },
}

export const Abstained: StoryObj = {
  ...example(ModelFallback),
  async play(page) {
    await fill(page, /stand-in/, 'abstains')
    await say(page, 'the quiet one')
    await expectFacts(page, { 'outcome.kind': 'unclear' })
    await expectPills(page, 'data-selected', [])
  },
}

export const Failed: StoryObj = {
  ...example(ModelFallback),
  async play(page) {
    await fill(page, /stand-in/, 'fails')
    await say(page, 'the quiet one')
    await expectFacts(page, { 'outcome.kind': 'unclear', 'outcome.provenance': 'deterministic' })
  },
}

export const Pending: StoryObj = {
  ...example(ModelFallback),
  async play(page) {
    await fill(page, /stand-in/, 'never answers')
    await say(page, 'the quiet one')
    await expectFacts(page, { 'session.pending': 'true' })
    await expectPills(page, 'aria-disabled', [])
  },
}
