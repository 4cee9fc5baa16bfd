import { act, screen } from '@testing-library/react'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { ClarifierTranscript, OptionPills } from '../index'
import { composer, pill, renderChat } from './testing/chat'
import { watchForDroppedFocus } from './testing/focus'
import { database, orders, queries, tickets } from './testing/lists'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()
afterEach(() => vi.restoreAllMocks())

const paged = { id: 'paged', options: tickets(8), pageSize: 3, markers: 'numbers' }
const shown = () =>
  [...document.querySelectorAll('[data-pill]:not([data-control])')].map(({ textContent }) => textContent.trim())
const kept = (question) =>
  function Kept(session) {
    return <OptionPills session={session} question={question} />
  }

test('shows and announces one page, numbered from 1', async () => {
  const chat = renderChat()
  chat.ask(paged)
  await chat.user.click(pill('Show more'))
  expect(shown()).toEqual(['1 Ticket 5004', '2 Ticket 5005', '3 Ticket 5006'])
  expect(screen.getByRole('status')).toHaveTextContent(/^Showing 4–6 of 8\..*1 Ticket 5004, .* 3 Ticket 5006$/)
})

test('quick clicks leaf on', async () => {
  const chat = renderChat()
  chat.ask(paged)
  await chat.user.dblClick(pill('Show more'))
  expect(shown()).toEqual(['1 Ticket 5007', '2 Ticket 5008'])
})

test('of 1,000 on screen, ten are announced', () => {
  const chat = renderChat()
  chat.ask({ options: tickets(1000) })
  expect(shown()).toHaveLength(1000)
  expect(chat.container.querySelector('[role=status]')).toHaveTextContent(/Ticket 5009, Ticket 5010, …$/)
})

test('a spent list shows the page of its pick', async () => {
  const chat = renderChat({ parts: kept(paged) })
  chat.ask(paged)
  await chat.say('Ticket 5005')
  expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Ticket 5005')
  act(() => chat.session.dismiss())
  expect(shown()).toEqual(['1 Ticket 5004', '2 Ticket 5005', '3 Ticket 5006'])
})

test('a spent list shows its ticks from other pages too', async () => {
  const question = { ...paged, multiple: true }
  const chat = renderChat({ parts: kept(question) })
  chat.ask(question)
  act(() => ['t1', 't8'].forEach((id) => chat.session.toggle(id)))
  await chat.user.click(pill('Done'))
  act(() => chat.session.dismiss())
  expect(shown()).toEqual(['1 Ticket 5001', '2 Ticket 5002', '3 Ticket 5003', 'Ticket 5008'])
})

describe.each([
  ['OptionPills', (session) => <OptionPills session={session} />],
  ['ClarifierTranscript', (session) => <ClarifierTranscript session={session} />],
])('focus in %s', (_, parts) => {
  /** Presses a pill by keyboard. Focus may pass through neither the body nor the composer. */
  async function press(chat, name) {
    act(() => pill(name).focus())
    const dropped = watchForDroppedFocus()
    const onComposer = vi.fn()
    composer().addEventListener('focus', onComposer)
    await chat.user.keyboard('{Enter}')
    expect(dropped).toEqual([])
    expect(onComposer).not.toHaveBeenCalled()
    expect(screen.getByRole('group')).not.toHaveAttribute('tabindex')
    vi.mocked(Node.prototype.removeChild).mockRestore()
  }

  test('stays on a page control, and at either end moves to the opposite one', async () => {
    const chat = renderChat({ parts })
    chat.ask(paged)
    const visited = []
    for (const name of ['Show more', 'Show more', 'Previous', 'Previous']) {
      await press(chat, name)
      visited.push(document.activeElement.textContent.trim())
    }
    expect(visited).toEqual(['Show more', 'Previous', 'Previous', 'Show more'])
  })

  test('goes to the first option when narrowing is undone', async () => {
    const chat = renderChat({ parts })
    chat.ask({ options: orders, pageSize: 8 })
    await chat.say('the kettle')
    expect(shown()).toHaveLength(5)
    await press(chat, 'Show all')
    expect(pill('Desk lamp Harbour')).toHaveFocus()
  })

  test('goes to the first option of an earlier question', async () => {
    const chat = renderChat({ parts })
    act(() => void chat.session.askAll([database, queries]))
    await chat.say('B')
    await press(chat, 'Back')
    expect(pill('A PostgreSQL Recommended')).toHaveFocus()
  })

  test('goes to the composer when "Show more" hands over to the host', async () => {
    const chat = renderChat({ parts, onMore: vi.fn() })
    chat.ask({ options: tickets(3) })
    await chat.say('none of these')
    const dropped = watchForDroppedFocus()
    await chat.user.click(pill('Show more'))
    expect(composer()).toHaveFocus()
    expect(dropped).toEqual([])
  })
})
