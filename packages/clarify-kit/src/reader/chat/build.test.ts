import { expect, test } from 'vitest'
import { en } from '../../locales/en'
import { answerFromChat } from './answer'
import { buildChatContext } from './build'

test('only the latest of each thing is kept', () => {
  const context = buildChatContext([
    { role: 'user', content: 'an old secret' },
    { role: 'assistant', content: 'Which?', options: [{ id: 'a', label: 'Old' }] },
    { role: 'assistant', content: 'Which?', options: [{ id: 'b', label: 'Plan', sublabel: 'Docs', value: 'private' }] },
    { role: 'assistant', content: 'The disk is full.', error: true },
    { role: 'assistant', listPreview: { title: 'Notes', count: 9, items: ['Budget'] } },
    { role: 'user', parts: [{ type: 'file' }, { type: 'text', text: 'open the widget' }] },
    {
      role: 'assistant',
      content: [
        { type: 'reasoning', text: 'hidden' },
        { type: 'text', text: 'Opening Demo Widget…' },
      ],
    },
    { role: 'system', content: 'Opening Nothing' },
  ])
  expect(context).toEqual({
    lastUserMessage: 'open the widget',
    lastAssistantMessage: 'Opening Demo Widget…',
    lastOptions: [{ label: 'Plan', sublabel: 'Docs' }],
    lastListPreview: { title: 'Notes', count: 9, items: ['Budget'] },
    lastOpenedPanel: { title: 'Demo Widget' },
    lastErrorMessage: 'The disk is full.',
  })
})

test.each([
  ['Opening Links Panel D...', 'Links Panel D'],
  ['Opening "report.v2.pdf".', 'report.v2.pdf'],
  ['Opening **Budget**. Anything more?', 'Budget'],
  ['Sure! Opening Demo Widget for you…', 'Demo Widget'],
  ['Opening panel "Recent"...', 'Recent'],
  ['Opening the file failed.', undefined],
  ['Opening hours are 9 to 5.', undefined],
])('%s', (content, title) =>
  expect(buildChatContext([{ role: 'assistant', content }]).lastOpenedPanel?.title).toBe(title),
)

test('an action log outranks the messages', () => {
  const actions = [
    { type: 'open_panel', title: 'Recent' },
    { type: 'rename', title: 'Budget' },
  ]
  expect(buildChatContext([{ role: 'assistant', content: 'Opening Old' }], { actions }).lastOpenedPanel).toEqual({
    title: 'Recent',
  })
})

test('another language gives its own pattern', () => {
  const { lastOpenedPanel } = buildChatContext([{ role: 'assistant', content: 'Abriendo Notas' }], {
    opening: /^Abriendo (.+)/,
  })
  expect(lastOpenedPanel).toEqual({ title: 'Notas' })
})

test.each([new Error('password=hunter2'), { message: 'password=hunter2' }])('%o is never quoted', (error) => {
  const answer = (context) => answerFromChat('what went wrong?', context, true, en)
  expect(answer(buildChatContext([{ role: 'assistant', content: 'Sorry.', error }]))).toBe('Sorry.')
  expect(answer(buildChatContext([{ role: 'assistant', error }]))).toBe(en.prompts.answerUnknown)
  expect(answer({ lastErrorMessage: error })).toBe(en.prompts.answerUnknown)
})
