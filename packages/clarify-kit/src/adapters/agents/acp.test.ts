import { expect, test } from 'vitest'
import { createClarificationStore } from '../../session/eager'
import { createPermissionHandler } from '.'

const toolCall = { toolCallId: 'call' }
const options = [{ optionId: 'a', kind: 'allow_once', name: 'Yes' }]

test.each([
  [undefined, 'the request is not an object'],
  [{ toolCall, options }, 'the request has no "params"'],
  [{ params: {} }, 'the request has no "toolCall"'],
  [{ params: { toolCall } }, 'the request has no "options"'],
  [{ params: { toolCall: {}, options } }, 'the tool call has no "toolCallId"'],
  [{ params: { toolCall: { ...toolCall, content: [null] }, options } }, '"content" of the tool call must be a list'],
  [{ params: { toolCall, options: [{ kind: 'allow_once' }] } }, 'an option has no "optionId"'],
])('%j is not asked, and the error says why', async (request, cause) => {
  await expect(createPermissionHandler(createClarificationStore())(request)).rejects.toThrow(cause)
})

test('the agent’s own words cannot turn the prompt or a pill around', () => {
  const store = createClarificationStore()
  const always = { optionId: 'b', kind: 'allow_always', name: 'For \u202Eall' }
  const params = { toolCall: { ...toolCall, title: 'Run \u202Ethis?' }, options: [...options, always] }
  void createPermissionHandler(store)({ params })
  const { prompt, question } = store.getState()
  expect([prompt.base, question.options[1].label]).toEqual(['Run ⟨U+202E⟩this?', 'For ⟨U+202E⟩all'])
})
