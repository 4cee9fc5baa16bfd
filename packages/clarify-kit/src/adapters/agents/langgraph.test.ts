import { expect, test } from 'vitest'
import { callsFromLangGraph } from './langgraph'

test.each([
  [['approve', 'reject'], 1],
  [['approve', 'respond'], 1],
  [['approve'], 0],
  [['edit', 'reject'], 0],
])('an action that allows %j is asked %i times', (allowedDecisions, count) => {
  const value = { actionRequests: [{ name: 'rm', args: {} }], reviewConfigs: [{ actionName: 'rm', allowedDecisions }] }
  expect(callsFromLangGraph([{ id: 'a', value }])).toHaveLength(count)
})
