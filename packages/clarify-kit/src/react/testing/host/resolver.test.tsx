import { screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { openPanel } from './open-panel'

const choosing = (choiceId: string, confidence: number) =>
  vi.fn().mockResolvedValue({ decision: 'select', choiceId, confidence })

test('a confident model picks', async () => {
  const resolver = choosing('cedar', 0.9)
  const { say, onPick } = await openPanel({ resolver })
  await say('the quiet one')
  await waitFor(() => expect(onPick).toHaveBeenCalledExactlyOnceWith('cedar'))
  expect(resolver.mock.lastCall?.[0]).toMatchObject({ task: 'choose', input: 'the quiet one' })
})

test('an unsure model only suggests', async () => {
  const { say, onPick } = await openPanel({ resolver: choosing('cedar', 0.6) })
  await say('the quiet one')
  await screen.findByText('Did you mean Cedar room?')
  expect(onPick).not.toHaveBeenCalled()
})

test('when the model fails, the kit asks again', async () => {
  const { say } = await openPanel({ resolver: vi.fn().mockRejectedValue(new Error('The model is down.')) })
  await say('the quiet one')
  expect(await screen.findByText("I'm not sure which one that is.")).toBeVisible()
})
