import { act, createElement } from 'react'
import { createRoot } from 'react-dom/client'
import { afterEach, expect, test, vi } from 'vitest'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()
afterEach(() => vi.unstubAllGlobals())

/** As in React Native: a `window` but no `document`, and little of `Intl`. A tree with no elements needs no DOM. */
async function mountHook(config) {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  vi.stubGlobal('window', { HTMLIFrameElement: class {} })
  const { Collator, DateTimeFormat, NumberFormat } = Intl
  vi.stubGlobal('Intl', { Collator, DateTimeFormat, NumberFormat })
  const { useClarificationSession } = await import('../index')

  const hook = { session: undefined }
  const onRender = (session) => (hook.session = session)
  function Screen() {
    onRender(useClarificationSession(config))
    return null
  }
  const root = createRoot({ nodeType: 1, tagName: 'DIV', ownerDocument: null, addEventListener() {} })
  await act(async () => root.render(createElement(Screen)))
  return Object.assign(hook, { unmount: () => act(async () => root.unmount()) })
}

test('the hook holds a conversation with no document, Intl.ListFormat or Intl.RelativeTimeFormat', async () => {
  const onSelect = vi.fn()
  const hook = await mountHook({ onSelect })
  expect([globalThis.document, Intl.ListFormat, Intl.RelativeTimeFormat]).toEqual([undefined, undefined, undefined])

  const options = [
    { id: 'budget', label: 'Budget report', sublabel: 'Docs', facts: { date: '2026-03-02' } },
    { id: 'travel', label: 'Travel report', sublabel: 'Notes', facts: { date: '2026-04-09' } },
    { id: 'calendar', label: 'Team calendar', sublabel: 'Notes', facts: { date: '2026-05-20' } },
  ]
  await act(async () => hook.session.ask({ options, pageSize: 2 }))
  await act(async () => hook.session.press('more'))
  expect(hook.session.shownIds).toEqual(['calendar'])

  for (const text of ['no', 'what are the options?', 'report', 'the one from April']) {
    await act(() => hook.session.reply(text))
  }
  expect(onSelect.mock.calls.map(([{ id }]) => id)).toEqual(['travel'])
  await hook.unmount()
})
