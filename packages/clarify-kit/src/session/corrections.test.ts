import { expect, test } from 'vitest'
import { restoreSession, saveSession } from './snapshot'
import { chatShowing, startChat } from './testing/chat'

const orders = ['Wireless headphones', 'Blender', { label: 'Gift card', confirm: 'always' }]

/** The person has picked the headphones, and the host has asked its next question. */
async function afterPick(question = {}, next = ['Damaged', 'Late']) {
  const chat = chatShowing(orders, {}, { id: 'order', ...question })
  await chat.types('headphones', 'select Wireless headphones')
  chat.shows(next, { id: 'next', text: 'What is wrong?' })
  return chat
}

test.each(['sorry I meant the blender', 'sorry, I meant the second one', 'no wait, blender', 'actually the blender'])(
  '"%s" changes the pick before, also after a reload, and the next list stays open',
  async (text) => {
    const chat = startChat()
    restoreSession(chat.store, JSON.stringify(saveSession((await afterPick()).store)))
    await chat.types(text, 'select Blender', { message: "Got it, I'll use Blender. What is wrong?" })
    expect(chat.onSelect.mock.lastCall[1]).toMatchObject({ question: { id: 'order' }, replaces: { id: orders[0] } })
    await chat.types('late', 'select Late')
    expect(chat.endings).toEqual(['picked'])
  },
)

test('"pick it below" works while the next list is open, and not after that', async () => {
  const chat = await afterPick()
  expect(chat.state.transcript.at(-2).text).toContain('pick it below')
  expect(chat.state.select('Blender', 'order').kind).toBe('select')
  chat.state.select('Late')
  expect(chat.state.select(orders[0], 'order').kind).toBe('superseded')
})

test.each(['sorry I meant the blender', 'sorry, I meant the second one'])(
  'a final pick forwards "%s"',
  async (text) => {
    await (await afterPick({ final: true })).types(text, 'remark', { forward: text })
  },
)

test.each([
  ['yes', ['Gift card']],
  ['no', []],
  ['yes if it is unused', []],
])('a correction that needs a yes takes "%s" for itself, and not for the open list', async (text, picks) => {
  const chat = await afterPick({}, ['Yes', 'No'])
  await chat.types('sorry I meant the gift card', 'confirm Gift card', { message: 'Did you mean Gift card?' })
  expect(chat.state.transcript.at(-1).question.id).toBe('order')
  await chat.state.reply(text)
  expect(chat.picks.slice(1)).toEqual(picks)
  expect(chat.state).toMatchObject({ status: 'asking', prompt: { base: 'What is wrong?' } })
})

test('once the person has tried the next list, a correction is about that', async () => {
  const chat = await afterPick()
  await chat.types('not damaged', 'confirm Late')
  await chat.types('sorry, I meant the first one', 'select Damaged')
})

test('a provisional pick can change behind any number of lists, until it is sealed', async () => {
  const chat = await afterPick({ provisional: true })
  chat.state.select('Late')
  chat.shows(['Refund', 'Replacement'])
  await chat.types('Blender', 'select Blender')
  chat.store.seal(['order'])
  expect(chat.state.select(orders[0], 'order').kind).toBe('superseded')
})
