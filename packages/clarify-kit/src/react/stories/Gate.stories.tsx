import type { Meta, StoryObj } from '@storybook/react-vite'
import { useEffect, useState } from 'react'
import { reflect } from '../../core'
import { Facts } from '../testing/Facts'
import { expectFacts } from '../testing/play'

interface Args {
  query: string
  previousTurn: string
}

function Gate(start: Args) {
  const [query, setQuery] = useState(start.query)
  const [previousTurn, setPreviousTurn] = useState(start.previousTurn)
  const [reflection, setReflection] = useState({})
  useEffect(() => void reflect(query, previousTurn ? { previousTurn } : {}).then(setReflection), [query, previousTurn])

  return (
    <div className="panel">
      <label>
        Previous turn
        <input placeholder="None" value={previousTurn} onChange={(event) => setPreviousTurn(event.target.value)} />
      </label>
      <label>
        Query
        <input value={query} onChange={(event) => setQuery(event.target.value)} />
      </label>
      <Facts of={reflection} stacked />
    </div>
  )
}

/** `reflect` runs before any list exists, and says whether to start work or to ask first. Its rules read English. */
export default {
  title: 'The gate',
  tags: ['autodocs'],
  globals: { language: 'en' },
  parameters: { docs: { canvas: { sourceState: 'none' } } },
  args: { previousTurn: '' },
  render: (args) => <Gate key={JSON.stringify(args)} {...args} />,
} satisfies Meta<Args>
type Story = StoryObj<Args>

/** "It" points at nothing, so there is nothing to act on. */
export const DanglingReference: Story = {
  args: { query: 'open it' },
  play: (context) => expectFacts(context, { decision: 'CLARIFY', isFollowup: true }),
}

/** The same query after a result. */
export const FollowUp: Story = {
  args: { query: 'open it', previousTurn: 'I found the Budget report.' },
  play: (context) => expectFacts(context, { decision: 'PROCEED', isFollowup: true }),
}

/** Missing details are no reason to ask. */
export const SelfContained: Story = {
  args: { query: 'find me a standing desk' },
  play: (context) => expectFacts(context, { decision: 'PROCEED', queryType: 'ACTION' }),
}

/** This "it" points at nothing and needs to point at nothing. */
export const EmptyPronoun: Story = {
  args: { query: 'is it raining' },
  play: (context) => expectFacts(context, { decision: 'PROCEED', isFollowup: false }),
}
