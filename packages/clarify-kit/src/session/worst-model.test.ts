import { expect, test } from 'vitest'
import { rooms } from '../reader/testing/read'
import { chatShowing } from './testing/chat'

const sureOf = (choiceId) => async () => ({ decision: 'select', choiceId, confidence: 1 })

test.each([
  'not the one with the view',
  'not maple, it was freezing last time',
  'anything but the noisy one',
  'no, the big one is useless to us',
  'cedar never worked for our crowd',
  "I don't like the sunny one. It gets too hot",
  'none of these has enough chairs for our people',
  'forget it, the client cancelled the whole workshop',
  'can I bring my dog along?',
  'can i bring a dog into cedar',
  'if I take cedar do the others get told',
  'does it have a whiteboard',
  'the sunny one?',
  'Quick thing first. Who looks after the keys?',
  'could you draft my weekly update',
])('a model that is sure of everything selects nothing on "%s"', async (text) => {
  for (const room of rooms) {
    const chat = chatShowing(rooms, { resolver: sureOf(room) })
    await chat.state.reply(text)
    expect(chat.picks).toEqual([])
  }
})

test('nor does it select an option that an earlier reply refused', async () => {
  const chat = chatShowing(rooms, { resolver: sureOf(rooms[0]) })
  await chat.state.reply('not maple')
  await chat.types('the sunny one', `confirm ${rooms[0]}`)
})

test('a question that it turned into a suggestion still reaches the host after a no', async () => {
  const chat = chatShowing(rooms, { resolver: sureOf(rooms[0]) })
  await chat.types('could you draft my weekly update', `confirm ${rooms[0]}`)
  expect(await chat.state.reply('no')).toMatchObject({ forward: 'could you draft my weekly update' })
})

test.each([
  '{"lastOptions":{"count":3}}',
  '["Maple room","Cedar room"]',
  'The options are [{"label":"Maple room"}]',
  'Here it is: ```json\n3\n```',
  '"label": "Maple room", "sublabel": "6 seats"',
  "Sure: {label: 'Maple room'}",
  'Maple room"}]}',
])('the data %s is not shown as an answer, and the question is forwarded', async (message) => {
  const chat = chatShowing(rooms, { resolver: async () => ({ action: 'answer_from_context', message }) })
  await chat.types('how do they differ?', 'question', { forward: 'how do they differ?' })
})

test.each(['"Maple room" is the first: it has 6 seats.', 'Maple room [old wing] has 6 seats.'])(
  'the sentence %s is shown',
  async (message) => {
    const chat = chatShowing(rooms, { resolver: async () => ({ action: 'answer_from_context', message }) })
    await chat.types('how do they differ?', 'answer', { message, forward: null })
  },
)
