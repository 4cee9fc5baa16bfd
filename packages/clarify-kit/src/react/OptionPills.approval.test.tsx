import { act, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createClarificationStore } from '../session/eager'
import { ClarifierPrompt } from './ClarifierPrompt'
import { OptionPills } from './OptionPills'
import { useClarificationSession } from './useClarificationSession'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function show(requests, props = {}) {
  const decisions = []
  const store = createClarificationStore({ onApproval: ({ allowed }) => decisions.push(allowed) })
  const Chat = () => (
    <>
      <ClarifierPrompt session={useClarificationSession({ store })} />
      <OptionPills session={useClarificationSession({ store })} {...props} />
      <input />
    </>
  )
  render(<Chat />)
  screen.getByRole('textbox').focus()
  act(() => requests.forEach((request) => store.getState().askApproval(request)))
  return decisions
}

const details = () => document.querySelector('[data-details]')
const click = (name) => fireEvent.click(screen.getByRole('button', { name }), { detail: 1 })
const wait = () => act(() => vi.advanceTimersByTime(500))

test('the details are whole and are text, a keyboard reaches them, and focus stays', () => {
  const command = `echo "<b>hi</b>"  \\\n\t${'x'.repeat(50_000)}`
  show([{ source: 'Builder', details: command }])
  expect([details().textContent, details().tabIndex]).toEqual([command, 0])
  expect(screen.getByText('Builder')).toBeVisible()
  expect(screen.getByRole('textbox')).toHaveFocus()
})

test.each(['202E', '2066', '200B', '00A0', '000D', '001B', '3164', 'FE0F', 'E0041', '2800'])(
  'U+%s is made visible',
  (code) => {
    const text = `rm${String.fromCodePoint(parseInt(code, 16))}x`
    show([{ source: text, details: text }])
    expect(screen.getAllByText(`rm⟨U+${code}⟩x`)).toHaveLength(2)
  },
)

test.each([
  ['Run \u202Ethis\u200B command?', 'Run ⟨U+202E⟩this⟨U+200B⟩ command?'],
  ['Run \u2067it\u{E0041}?', 'Run ⟨U+2067⟩it⟨U+E0041⟩?'],
  ...['⚠\uFE0F Supprimer\u00A0?', 'اجرا می\u200Cشود؟'].map((prose) => [prose, prose]),
])('the prompt shows %j as %j', (text, shown) => {
  show([{ text }])
  expect(document.querySelector('[data-part="base"]').textContent.trim()).toBe(shown)
})

test('right-to-left details stand in logical order', () => {
  const command = 'mv אבג 1 דהו/ملف'
  show([{ details: command }])
  expect(document.querySelector('[data-details][dir="ltr"] > bdo').textContent).toBe(command)
})

test('a host that renders its own pills still shows the details', () => {
  show([{ details: 'ls' }], { children: (pills) => pills.map(({ key, props }) => <button key={key} {...props} />) })
  expect(details()).toHaveTextContent('ls')
})

test('a click that comes as a card appears allows nothing, but may deny', () => {
  const decisions = show([{ always: true }, {}, {}])
  for (const name of ['Allow', 'Always allow']) click(name)
  expect(decisions).toEqual([])
  wait()
  click('Allow')
  click('Allow')
  expect(decisions).toEqual([true])
  click('Deny')
  expect(decisions).toEqual([true, false])
})
