import { expect, test } from 'vitest'
import { rooms } from '../reader/testing/read'
import { chatShowing, startChat } from './testing/chat'
import { database, queries, startForm } from './testing/form'
import { toText } from './to-text'

test('has the prompt, the numbered options of the page, and what else can be typed', async () => {
  const chat = chatShowing(
    [{ label: 'Maple', sublabel: 'Floor\none' }, 'Cedar', 'Birch'],
    {},
    { text: 'Where?', exhaustive: true, pageSize: 2 },
  )
  expect(toText(chat.state)).toBe('Showing 1–2 of 3. Where? Pick one.\n1. Maple – Floor one\n2. Cedar\n[Show more]')
  await chat.state.reply('Show more')
  expect(toText(chat.state)).toContain('\n1. Birch\n[Previous]')
  await chat.types('1', 'select Birch')
  expect(toText(chat.state)).toBe(chat.state.prompt.text)
  chat.state.dismiss()
  expect(toText(chat.state)).toBe('')
})

test('numbers no options whose labels have rival numbers, unless they have markers', () => {
  const lines = (question) =>
    toText(chatShowing(['Deck 2', 'Ramp'], {}, question).state)
      .split('\n')
      .slice(1)
  expect([lines({}), lines({ markers: 'numbers' })]).toEqual([
    ['- Deck 2', '- Ramp'],
    ['1. Deck 2', '2. Ramp'],
  ])
})

test('shows ticks, a review, and what an approval is for', async () => {
  const ticked = chatShowing(rooms, {}, { multiple: true, defaultIds: ['Cedar room'] })
  expect(toText(ticked.state)).toContain('2. ✓ Cedar room')
  const form = startForm([database, queries])
  await form.says('a, but back it up > b')
  expect(toText(form.state)).toContain('\n1. Database – SQLite – back it up\n2. Queries – Drizzle\n[Back] [Send]')
  const chat = startChat()
  void chat.state.askApproval({ source: 'shell', details: 'rm -r a\n1. Deny' })
  expect(toText(chat.state)).toContain('\nshell\n    rm -r a\n    1. Deny\n1. Allow\n2. Deny')
  chat.state.dismiss()
})
