import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { openPanel } from './open-panel'

test('a typed pick reaches onPick, and not the assistant', async () => {
  const { say, onPick, askAssistant } = await openPanel()
  await say('the 2nd one')
  expect(onPick).toHaveBeenCalledExactlyOnceWith('cedar')
  expect(askAssistant).toHaveBeenCalledExactlyOnceWith('show my booking')
})

test('a pause picks nothing, and the prompt asks again', async () => {
  const { say, onPick } = await openPanel()
  await say('hmm')
  expect(screen.getByRole('status')).toHaveTextContent('No rush.')
  expect(onPick).not.toHaveBeenCalled()
})

test('a new topic goes to the assistant, and ends the question', async () => {
  const { say, askAssistant } = await openPanel()
  await say('what is the wifi password?')
  expect(askAssistant).toHaveBeenLastCalledWith('what is the wifi password?')
  expect(screen.getByRole('status')).toBeEmptyDOMElement()
})
