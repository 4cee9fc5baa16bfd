import { act, fireEvent, screen } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import { openPanel } from './open-panel'

afterEach(() => vi.useRealTimers())

test('"yesterday" is read against the clock that you pass', async () => {
  const { say, onPick } = await openPanel({ now: () => new Date('2026-03-20T12:00').getTime() })
  await say('yesterday')
  expect(onPick).toHaveBeenCalledExactlyOnceWith('maple')
})

test('a typed correction counts for a minute after the pick', async () => {
  let time = Date.now()
  const { say, onPick, askAssistant } = await openPanel({ now: () => time })
  await say('first')
  await say('I meant cedar')
  time += 61_000
  await say('I meant maple')
  expect(onPick.mock.calls).toEqual([['maple'], ['cedar']])
  expect(askAssistant).toHaveBeenLastCalledWith('I meant maple')
})

test('a model that never answers is given up after ten seconds', async () => {
  await openPanel({ resolver: () => new Promise(() => {}) })
  vi.useFakeTimers()
  const composer = screen.getByRole<HTMLInputElement>('textbox')
  fireEvent.change(composer, { target: { value: 'the quiet one' } })
  fireEvent.submit(composer.form!)
  expect(screen.getByRole('group')).toHaveAttribute('data-pending')

  await act(() => vi.advanceTimersByTimeAsync(10_000))
  expect(screen.getByRole('group')).not.toHaveAttribute('data-pending')
  expect(screen.getByRole('status')).toHaveTextContent("I'm not sure which one that is.")
})
