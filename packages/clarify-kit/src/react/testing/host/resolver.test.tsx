import { screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { openPanel } from './open-panel'

test('a model suggests, and a yes picks', async () => {
  const resolver = vi.fn().mockResolvedValue({ decision: 'select', choiceId: 'cedar', confidence: 0.9 })
  const { say, onPick } = await openPanel({ resolver })
  await say('the quiet one')
  await screen.findByText('Did you mean Cedar room?')
  expect(resolver.mock.lastCall?.[0]).toMatchObject({ task: 'choose', input: 'the quiet one' })
  await say('yes')
  expect(onPick).toHaveBeenCalledExactlyOnceWith('cedar')
})

test('when the model fails, the kit asks again', async () => {
  const { say } = await openPanel({ resolver: vi.fn().mockRejectedValue(new Error('The model is down.')) })
  await say('the quiet one')
  expect(await screen.findByText("I'm not sure which one that is.")).toBeVisible()
})
