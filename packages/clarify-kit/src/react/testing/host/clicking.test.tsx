import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { openPanel } from './open-panel'

test('a click picks, and hands focus back to the composer', async () => {
  const { user, onPick } = await openPanel()
  await user.click(screen.getByRole('button', { name: /Cedar room/ }))
  expect(onPick).toHaveBeenCalledExactlyOnceWith('cedar')
  expect(screen.getByRole('button', { pressed: true })).toHaveAccessibleName('Cedar room Mar 12')
  expect(screen.getByRole('textbox')).toHaveFocus()
})

test('a click on the label alone picks too', async () => {
  const { user, onPick } = await openPanel()
  const pills = screen.getByRole('group', { name: 'Which one do you mean?' })
  await user.click(within(pills).getByText('Maple room'))
  expect(onPick).toHaveBeenCalledExactlyOnceWith('maple')
})
