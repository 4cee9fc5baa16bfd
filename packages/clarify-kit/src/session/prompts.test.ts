import { expect, test } from 'vitest'
import { panels, rooms, workspaces } from '../reader/testing/read'
import { en } from '../locales/en'
import { extendLocale } from '../locales/extend'
import { chatShowing } from './testing/chat'

const which = 'Which one do you mean?'
const closer = 'Which one is closer?'
const firstTail = `If neither looks right, say "none of these" or tell me one detail (where it is or what it's called).`

async function promptAfter(replies, list = panels, config = {}, question = {}) {
  const chat = chatShowing(list, config, question)
  for (const text of replies) await chat.state.reply(text)
  return chat.state.prompt
}

test.each([
  [[], '', which, firstTail],
  [['hmm'], 'No rush.', 'Which one sounds closer?', ''],
  [['hmm', 'idk'], 'No rush.', 'Which one sounds closer?', 'You can say "first" or "second", or tell me one detail.'],
  [
    ['not that'],
    'Okay, not that one.',
    'Which one do you mean instead?',
    `Or say "none of these", or tell me what it's called.`,
  ],
  [['no'], 'No problem.', which, 'Or say "none of these", or tell me where it is.'],
  [['blue'], "I'm not sure which one that is.", which, firstTail],
  [['blue', 'pink'], '', closer, 'You can say "first" or "second", or describe it in 3–6 words.'],
  [['blue', 'pink', 'grey'], '', closer, 'Or tell me what you need in 3–6 words.'],
  [
    ['sdk', 'zz'],
    "I didn't catch that.",
    closer,
    'Reply "first" or "second", say "none of these", or describe it in 3–6 words.',
  ],
  [['neither'], 'Got it.', 'Tell me one detail: its exact name or where it lives.', 'Or I can show more results.'],
  [['cancel'], '', 'Do you want to cancel, or keep choosing?', ''],
  [['never mind'], 'No problem.', 'What would you like to do instead?', ''],
  [['d'], "Got it, I'll use Links Panel D.", '', 'If you meant the other one, pick it below.'],
  [['fifth'], 'The list has only 2.', which, firstTail],
])('after %j', async (replies, lead, base, tail) => {
  const text = [lead, base, tail].filter(Boolean).join(' ')
  expect(await promptAfter(replies, panels, { onMore() {} })).toEqual({ lead, base, tail, text })
})

test('a firm pick needs no words', async () => expect(await promptAfter(['second'])).toBeNull())

test('sublabels that are few and differ are offered after "no"', async () => {
  expect((await promptAfter(['no'], workspaces)).tail).toBe(
    'Or say "none of these", or tell me where it is (Docs or Notes).',
  )
})

test.each([[[]], [['hmm', 'hmm']], [['blue', 'pink']], [['sdk', 'zz']], [['cedar']]])(
  'the wording fits a list of three after %j',
  async (replies) => {
    expect((await promptAfter(replies, rooms)).text).not.toMatch(/neither|"second"|the other one/)
  },
)

test('equal labels are told apart by their sublabels', async () => {
  expect((await promptAfter(['not the doc'], workspaces)).text).toBe('Did you mean Workspace (Notes)?')
})

test('an exit that says what to do instead is not asked again', async () => {
  expect((await promptAfter(['never mind, show my invoices'])).text).toBe('No problem.')
})

test('a list of one asks for a yes', async () =>
  expect((await promptAfter([], ['Budget'])).base).toBe('Did you mean Budget?'))

test('a disabled option is called unavailable', async () => {
  expect((await promptAfter(['beta'], ['Stable', { label: 'Beta', disabled: true }])).lead).toBe('Beta is unavailable.')
})

test.each([[[]], [['hmm']], [['not that']], [['blue', 'pink']]])(
  "the host's question stays the base after %j",
  async (replies) => {
    expect((await promptAfter(replies, panels, {}, { text: 'Open which?' })).base).toBe('Open which?')
  },
)

test("the last re-ask has the host's example", async () => {
  const { tail } = await promptAfter(['blue'], panels, { maxAttempts: 1, example: 'open my budget' })
  expect(tail).toBe('Or tell me what you need in 3–6 words (like "open my budget").')
})

test('one string or one phrase can be changed, and the base locale stays as it was', async () => {
  const locale = extendLocale(en, { prompts: { exit: 'What next?' }, words: { exit: ['bail out'] } })
  expect((await promptAfter(['bail out'], panels, { locale })).text).toBe('No problem. What next?')
  expect((await promptAfter(['bail out'])).base).toBe(which)
})

test.each([
  [{ words: { exits: ['bye'] } }, 'no word list named "exits"'],
  [{ words: { exit: 'bye' } }, 'words.exit must be an array'],
  [{ prompts: { wich: 'Hm?' } }, 'no prompt named "wich"'],
])('%j is refused', (changes, cause) => expect(() => extendLocale(en, changes)).toThrow(cause))

test('a label stays text', async () => {
  expect((await promptAfter(['not budget'], ['Budget', '<i>{count}</i> $&'])).text).toBe(
    'Did you mean <i>{count}</i> $&?',
  )
})

test.each([
  [[], `${which} Pick one.`],
  [['hmm', 'idk'], 'No rush. Which one sounds closer? Pick one.'],
  [['blue', 'pink', 'grey'], `${closer} Pick one.`],
  [['none of these'], 'Got it. What would you like to do instead?'],
])('an exhaustive list asks for no detail after %j', async (replies, text) => {
  expect((await promptAfter(replies, panels, {}, { exhaustive: true })).text).toBe(text)
})
