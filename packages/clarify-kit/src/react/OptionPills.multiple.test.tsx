import { screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { composer, pill, renderChat, threeRooms } from './testing/chat'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

function askForSeveral(limits) {
  const onSelectMany = vi.fn()
  const chat = renderChat({ onSelectMany })
  chat.ask({ ...threeRooms, multiple: true, ...limits })
  const submitted = () => onSelectMany.mock.calls.map(([options]) => options.map(({ label }) => label))
  return Object.assign(chat, { submitted })
}

const ticked = () => screen.queryAllByRole('button', { pressed: true }).map((button) => button.textContent.trim())

test('by mouse, pills toggle and only Done submits', async () => {
  const chat = askForSeveral()
  expect(screen.getAllByRole('button', { pressed: false })).toHaveLength(3)
  for (const name of ['Maple room', 'Cedar room', 'Birch room', 'Cedar room']) await chat.user.click(pill(name))
  expect(ticked()).toEqual(['Maple room', 'Birch room'])
  expect(chat.submitted()).toEqual([])

  await chat.user.dblClick(pill('Done'))
  expect(chat.submitted()).toEqual([['Maple room', 'Birch room']])
  expect(chat.picked()).toEqual([])
})

test('by keyboard, focus stays in the list until Done', async () => {
  const chat = askForSeveral()
  await chat.user.tab()
  await chat.user.keyboard(' {ArrowRight}{Enter}')
  expect(ticked()).toEqual(['Maple room', 'Cedar room'])
  expect(pill('Cedar room')).toHaveFocus()

  await chat.user.keyboard('{End}{Enter}')
  expect(chat.submitted()).toEqual([['Maple room', 'Cedar room']])
  expect(composer()).toHaveFocus()
})

test('a double click ticks once', async () => {
  const chat = askForSeveral()
  await chat.user.dblClick(pill('Cedar room'))
  expect(ticked()).toEqual(['Cedar room'])
})

test('Done with too few ticked submits nothing, and keeps the ticks and the focus', async () => {
  const chat = askForSeveral({ min: 2 })
  await chat.user.click(pill('Maple room'))
  await chat.user.click(pill('Done'))
  expect(chat.submitted()).toEqual([])
  expect(ticked()).toEqual(['Maple room'])
  expect(pill('Done')).toHaveFocus()
})

test('a typed answer shows as ticks, and is final', async () => {
  const chat = askForSeveral()
  await chat.say('first and third')
  expect(ticked()).toEqual(['Maple room', 'Birch room'])
  expect(screen.queryByRole('button', { name: 'Done' })).toBeNull()
  expect(pill('Cedar room')).toHaveAttribute('aria-disabled', 'true')
})
