import { act, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { database, field, list, queries } from '../session/testing/form'
import { renderChat } from './testing/chat'

const pill = (name) => screen.getByRole('button', { name })
const texts = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent)

function start(questions) {
  const chat = renderChat()
  let result
  act(() => void (result = chat.session.askAll(questions)))
  return Object.assign(chat, { result })
}

test('answers stay in view with their notes, and the review is announced and changed by keyboard', async () => {
  const chat = start([database, field('Name', { kind: 'text' }, { skippable: true }), queries])
  await chat.say('sqlite, but back it up')
  expect(texts('[data-answer]')).toEqual(['Database SQLite – back it up'])
  await chat.user.click(pill('Skip'))
  await chat.say('kysely')
  expect(screen.getByRole('status')).toHaveTextContent('Database SQLite back it up, Name Skipped, Queries Kysely')
  expect(pill('Database SQLite')).toHaveAccessibleDescription('back it up')

  act(() => pill('Queries Kysely').focus())
  await chat.user.keyboard('{Enter}')
  await chat.user.click(pill('A Prisma'))
  await chat.user.click(pill('Send'))
  expect((await chat.result).Queries).toEqual({ optionIds: ['Prisma'] })
})

test('a preview shows as text while its pill has focus or is suggested', async () => {
  const chat = start([
    list('Layout', [
      { label: 'Grid', preview: '<b>□ □</b>' },
      { label: 'Rows', preview: '▭', confirm: true },
    ]),
  ])
  expect(texts('[data-preview]')).toEqual([''])
  act(() => pill('Grid').focus())
  expect(texts('pre[data-preview]')).toEqual(['<b>□ □</b>'])
  await chat.say('maybe rows')
  expect(texts('[data-preview]')).toEqual(['▭'])
})

test('a default is marked', () => {
  start([{ ...database, defaultIds: ['SQLite'] }])
  expect(texts('[data-mark]')).toEqual(['Default', 'Recommended'])
})
