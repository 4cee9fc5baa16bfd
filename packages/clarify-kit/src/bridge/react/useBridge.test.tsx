import { act, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { StrictMode, useImperativeHandle } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { BridgeLines, useBridge } from '.'
import { createClarificationStore } from '../../session/eager'

const call = (id, question, labels) => ({ id, input: { question, options: labels.map((id) => ({ id, label: id })) } })
const rooms = call('rooms', 'Which room?', ['Maple', 'Cedar'])
const times = call('times', 'What time?', ['Morning', 'Evening'])
const picked = (id) => ({ status: 'picked', options: [{ id, label: id }] })
const pill = (name) => screen.getByRole('button', { name })

function Chat({ id = 'chat', calls, deliver, store, handle }) {
  const { session, send, linesAt } = useBridge(id, { calls, deliver }, { store })
  useImperativeHandle(handle, () => send)
  return calls.map(({ id }) => <BridgeLines key={id} session={session} lines={linesAt(id)} />)
}

test('lines stand in order, with the pills under the last question, and a pick spends them', async () => {
  const [deliver, handle] = [vi.fn(), { current: null }]
  const { container } = render(<Chat {...{ calls: [rooms], deliver, handle }} />, { wrapper: StrictMode })
  await act(() => handle.current('hmm'))
  await act(() => handle.current('second'))
  expect(container).toHaveTextContent(/^Which room\?.*hmmNo rush\..*Maple Cedar second$/)
  expect(pill('Maple')).toHaveAttribute('aria-disabled', 'true')
  expect(deliver.mock.calls).toEqual([[{ results: { rooms: picked('Cedar') } }]])
})

test('the pills of an earlier parallel call take a click until the results leave', async () => {
  const deliver = vi.fn()
  render(<Chat calls={[rooms, times]} deliver={deliver} />, { wrapper: StrictMode })
  for (const name of ['Maple', 'Cedar', 'Evening']) await userEvent.click(pill(name))
  expect(deliver.mock.calls).toEqual([[{ results: { rooms: picked('Cedar'), times: picked('Evening') } }]])
  expect(pill('Cedar')).toHaveAttribute('data-selected')
  expect(pill('Maple')).toHaveAttribute('aria-disabled', 'true')
})

test('with a store, a remount neither loses the list nor asks it again', async () => {
  const props = { calls: [rooms], deliver: vi.fn(), store: createClarificationStore() }
  const { rerender } = render(<Chat key="first" {...props} />)
  rerender(<Chat key="second" {...props} />)
  await userEvent.click(pill('Maple'))
  rerender(<Chat key="third" {...props} />)
  await userEvent.click(pill('Cedar'))
  expect(props.deliver.mock.calls).toEqual([[{ results: { rooms: picked('Maple') } }]])
})

test('two conversations on one store do not answer each other’s calls', async () => {
  const props = { deliver: vi.fn(), store: createClarificationStore(), handle: { current: null } }
  const { rerender } = render(<Chat id="a" calls={[rooms]} {...props} />)
  rerender(<Chat id="b" calls={[]} {...props} />)
  await act(() => props.handle.current('second'))
  rerender(<Chat id="a" calls={[rooms]} {...props} />)
  await userEvent.click(pill('Maple'))
  expect(props.deliver.mock.calls).toEqual([
    [{ results: {}, text: 'second' }],
    [{ results: { rooms: picked('Maple') } }],
  ])
})

test('a server renders an answered call with its pick', () => {
  const html = renderToString(<Chat calls={[{ ...rooms, result: picked('Cedar') }]} deliver={vi.fn()} />)
  expect(html).toMatch(/Which room\?.*Maple.*data-selected.*Cedar/)
})
