import { describe, expect, test, vi } from 'vitest'
import { panels, workspaces } from '../reader/testing/read'
import { chatShowing, startChat } from './testing/chat'

const links = ['Quick Links D', 'Quick Links E']
const both = 'Quick Links D and Quick Links E'
const unknown = "I don't see that in this chat. Want me to show it again?"

describe.each([
  ['off', () => undefined],
  ['on', () => vi.fn()],
])('with the model %s', (_, makeResolver) => {
  async function expectAnswer(chat, text, message, resolver) {
    const { status, attemptCount, hesitationCount } = chat.state
    await chat.types(text, 'answer', {
      action: 'answer_from_context',
      message,
      forward: null,
      status,
      attemptCount,
      hesitationCount,
    })
    expect(chat.state.prompt.lead).toBe(message)
    expect([chat.picks, chat.endings, resolver?.mock.calls ?? []]).toEqual([[], [], []])
  }

  test.each([
    ['is Quick Links F in the list?', `No, only ${both}.`],
    ['is f an option', `No, only ${both}.`],
    ['is there a quick links f?', `No, only ${both}.`],
    ['is e one of the choices', 'Yes, the list has Quick Links E.'],
    ['does the list include D?', 'Yes, the list has Quick Links D.'],
    ['what were the options?', `The list has ${both}.`],
    ['remind me what my choices are', `The list has ${both}.`],
    ['show me the options again', `The list has ${both}.`],
    ["what's in the list", `The list has ${both}.`],
    ['how many are there?', 'The list has 2.'],
    ['how many options do i have', 'The list has 2.'],
    ['what was the first option?', 'That one is Quick Links D.'],
    ['whats the last one', 'That one is Quick Links E.'],
  ])('%s', (text, message) => {
    const resolver = makeResolver()
    return expectAnswer(chatShowing(links, { resolver }), text, message, resolver)
  })

  test.each([
    ['what did you just open?', { lastOpenedPanel: { title: 'Demo Widget' } }, 'You just opened Demo Widget.'],
    ['which panel did u open', { lastOpenedPanel: { title: 'Demo Widget' } }, 'You just opened Demo Widget.'],
    ['what went wrong?', { lastErrorMessage: 'The disk is full.' }, 'The disk is full.'],
    ['what was the error', { lastErrorMessage: 'The disk is full.' }, 'The disk is full.'],
    ['what did you just open?', {}, unknown],
    ['what were the options?', {}, unknown],
    ['is Quick Links F in the list?', { lastOptions: links.map((label) => ({ label })) }, `No, only ${both}.`],
  ])('with no list open: %s %j', (text, context, message) => {
    const resolver = makeResolver()
    return expectAnswer(startChat({ resolver, context: () => context }), text, message, resolver)
  })

  test.each([
    'what time does the bank open?',
    'when did you open your first shop?',
    'how many people live in Oslo?',
    'what are my options for a mortgage?',
    'is milk on my shopping list?',
    'what went wrong with the launch of the new app?',
    'what were the options? And export my notes',
    'is there a fee?',
    'how many do you want?',
    'thanks for the list',
    'what did I open yesterday?',
    'who failed?',
  ])('"%s" is not about the chat', async (text) => {
    const resolver = makeResolver()
    const context = () => ({
      lastOptions: [{ label: 'Bank' }],
      lastOpenedPanel: { title: 'Bank' },
      lastErrorMessage: 'Oops',
    })
    await startChat({ resolver, context }).types(text, 'pass', { forward: text })
    expect(resolver?.mock.calls ?? []).toEqual([])
  })
})

test('without context the kit answers from its own last list, and never says that it sees nothing', async () => {
  const chat = chatShowing(links)
  await chat.types('never mind', 'exit')
  await chat.types('what were the options?', 'answer', { message: `The list has ${both}.`, status: 'idle' })
  await chat.types('what did you just open?', 'pass')
})

test('equal labels are told apart by their sublabels', async () => {
  await chatShowing(workspaces).types('what are the options?', 'answer', {
    message: 'The list has Workspace (Docs) and Workspace (Notes).',
  })
})

test('a preview of part of a list never yields a false "No"', async () => {
  const chat = startChat({
    context: () => ({ lastListPreview: { title: 'Notes', count: 12, items: ['Budget', 'Travel'] } }),
  })
  await chat.types('is budget in the list?', 'answer', { message: 'Yes, the list has Budget.' })
  await chat.types('is payroll in the list?', 'pass')
  await chat.types('what was the last item?', 'pass')
  await chat.types('how many are there?', 'answer', { message: 'The list has 12.' })
})

test.each([
  'how much is the second one?',
  'what does the first one do?',
  'why these options?',
  'how many panels are there?',
  'is the panel d file in the list?',
  'is D or F in the list?',
  'is there wifi in panel d?',
  'are the options free?',
  'is one of them private?',
])('"%s" has no local answer', async (text) => {
  await chatShowing(panels).types(text, 'question', { forward: text, status: 'asking' })
})

test('other questions about the options go to the model, with the context alone', async () => {
  const resolver = vi.fn(async () => ({ action: 'answer_from_context', message: '<b>D</b> is older.' }))
  const chat = chatShowing(panels, { resolver, context: () => ({ lastUserMessage: 'open links' }) })
  await chat.types('how do they differ?', 'answer', {
    message: '<b>D</b> is older.',
    provenance: 'llm_executed',
    status: 'asking',
  })
  const context = { lastUserMessage: 'open links', lastOptions: panels.map((label) => ({ label })) }
  expect(resolver.mock.calls[0][0]).toEqual({ task: 'answer', input: 'how do they differ?', context })
})

test.each([{ action: 'none' }, { decision: 'select', choiceId: panels[0], confidence: 1 }])(
  '%j answers nothing, and picks nothing',
  async (answer) => {
    await chatShowing(panels, { resolver: async () => answer }).types('how do they differ?', 'question', {
      forward: 'how do they differ?',
    })
  },
)
