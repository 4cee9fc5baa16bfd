import { act, fireEvent, screen, within } from '@testing-library/react'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { OptionPills } from '../index'
import { heldResolver, listOf, pill, renderChat, rooms, threeRooms, times, vague } from './testing/chat'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()
afterEach(() => vi.useRealTimers())

const labels = () => screen.queryAllByRole('button').map((button) => button.textContent.trim())

describe('a live list', () => {
  test('renders nothing until something is asked', () => {
    const chat = renderChat()
    expect(screen.queryByRole('group')).toBeNull()
    chat.ask(rooms)
    expect(labels()).toEqual(['Maple room', 'Cedar room'])
  })

  test('is a group of plain buttons, with labels isolated from the text around them', () => {
    renderChat().ask({ options: [{ id: 'a', label: 'تقرير', sublabel: 'Docs' }] })
    const button = within(screen.getByRole('group')).getByRole('button', { name: 'تقرير Docs' })
    expect(button.type).toBe('button')
    expect(button.getAttributeNames()).toEqual(['type', 'data-pill'])
    expect([...button.querySelectorAll('bdi')].map((bdi) => bdi.textContent)).toEqual(['تقرير', 'Docs'])
  })

  test('shows markup in a label as text', () => {
    const chat = renderChat()
    chat.ask(listOf('<img src=x> & co', 'Other'))
    expect(pill('<img src=x> & co')).toBeVisible()
    expect(chat.container.querySelector('img')).toBeNull()
  })

  test('is named by the question, with no prompt mounted', () => {
    const chat = renderChat({ parts: (session) => <OptionPills session={session} /> })
    chat.ask(rooms)
    expect(screen.getByRole('group')).toHaveAccessibleName('Which one do you mean?')
    chat.ask({ ...times, text: 'When suits you?' })
    expect(screen.getByRole('group')).toHaveAccessibleName('When suits you?')
  })

  test('marks the options that fit a reply, and those that were refused', async () => {
    const chat = renderChat()
    chat.ask(listOf('Team settings', 'Billing settings', 'Invoices'))
    await chat.say('settings')
    expect(pill('Team settings')).toHaveAttribute('data-suggested')
    expect(pill('Billing settings')).toHaveAttribute('data-suggested')
    expect(pill('Invoices')).not.toHaveAttribute('data-suggested')

    await chat.say('not invoices')
    expect(pill('Invoices')).toHaveAttribute('data-rejected')
    await chat.user.click(pill('Invoices'))
    expect(chat.picked()).toEqual(['Invoices'])
  })

  test('puts the exit pills after the options, and they work', async () => {
    const chat = renderChat({ maxAttempts: 1 })
    chat.ask(rooms)
    await chat.say('zzz')
    expect(labels()).toEqual(['Maple room', 'Cedar room', 'None of these', 'Start over'])
    await chat.user.click(pill('Start over'))
    expect(chat.session.status).toBe('idle')
    expect(chat.picked()).toEqual([])
  })

  test('tells an option from a control with the same id', async () => {
    const chat = renderChat({ maxAttempts: 1 })
    chat.ask({ options: [...rooms.options, { id: 'none', label: 'No room' }] })
    await chat.say('zzz')
    await chat.user.click(pill('No room'))
    expect(chat.picked()).toEqual(['No room'])
  })

  test('never selects because time has passed', () => {
    vi.useFakeTimers()
    const chat = renderChat()
    chat.ask(rooms)
    act(() => vi.advanceTimersByTime(3_600_000))
    expect(chat.session.status).toBe('asking')
    expect(chat.picked()).toEqual([])
  })
})

describe('a click', () => {
  test('picks by id among equal labels', async () => {
    const chat = renderChat()
    chat.ask({ options: ['a', 'b'].map((id) => ({ id, label: 'Weekly notes' })) })
    await chat.user.click(screen.getAllByText('Weekly notes')[1])
    expect(chat.onSelect.mock.calls).toMatchObject([[{ id: 'b' }, { source: 'click' }]])
  })

  test('hands back the value and the request unchanged, also after a hesitation', async () => {
    const value = { floor: 3 }
    const chat = renderChat()
    chat.ask({ request: 'book a room at 4', options: [{ id: 'm', label: 'Maple room', value }, rooms.options[1]] })
    await chat.say('hmm')
    await chat.user.click(pill('Maple room'))
    const [option, { question }] = chat.onSelect.mock.calls[0]
    expect(option.value).toBe(value)
    expect(question.request).toBe('book a room at 4')
  })

  test('does nothing on a disabled option, or between pills', async () => {
    const onOutcome = vi.fn()
    const chat = renderChat({ onOutcome })
    chat.ask({ options: [{ id: 'm', label: 'Maple room', disabled: true }, rooms.options[1]] })
    expect(pill('Maple room')).toHaveAttribute('aria-disabled', 'true')
    expect(pill('Maple room')).toHaveAttribute('data-disabled')
    await chat.user.click(pill('Maple room'))
    await chat.user.click(screen.getByRole('group'))
    expect(onOutcome).not.toHaveBeenCalled()
  })

  test('works while a model call is out, whose answer is then dropped', async () => {
    const { resolver, calls } = heldResolver()
    const chat = renderChat({ resolver })
    chat.ask(rooms)
    await chat.say(vague)
    expect(screen.getByRole('group')).toHaveAttribute('data-pending')

    await chat.user.click(pill('Cedar room'))
    await act(async () => calls[0].answer({ decision: 'select', choiceId: 'maple room', confidence: 1 }))
    expect(chat.picked()).toEqual(['Cedar room'])
    expect(screen.getByRole('group')).not.toHaveAttribute('data-pending')
  })

  test('on another pill corrects a pick; on the picked one it does nothing', async () => {
    const chat = renderChat()
    chat.ask(threeRooms)
    await chat.user.click(pill('Maple room'))
    expect(pill('Maple room')).toHaveAttribute('data-selected')
    expect(pill('Maple room')).toHaveAttribute('aria-disabled', 'true')
    await chat.user.click(pill('Maple room'))
    await chat.user.click(pill('Birch room'))
    expect(chat.picked()).toEqual(['Maple room', 'Birch room'])
    expect(chat.onSelect.mock.calls[1][1].replaces.label).toBe('Maple room')
  })

  test('made twice before any re-render runs a slow handler once', () => {
    const onSelect = vi.fn(() => new Promise(() => {}))
    renderChat({ onSelect }).ask(rooms)
    const maple = pill('Maple room')
    act(() => {
      maple.click()
      maple.click()
    })
    expect(onSelect).toHaveBeenCalledOnce()
  })

  test('that is the second half of a double click leaves the next list unanswered', () => {
    const onSelect = vi.fn(() => chat.session.ask(times))
    const chat = renderChat({ onSelect })
    chat.ask(rooms)
    fireEvent.click(pill('Maple room'), { detail: 1 })
    fireEvent.click(pill('Morning'), { detail: 2 })
    fireEvent.click(pill('Morning'), { detail: 3 })
    expect(onSelect).toHaveBeenCalledOnce()

    fireEvent.click(pill('Morning'), { detail: 1 })
    expect(onSelect).toHaveBeenCalledTimes(2)
  })

  test('on a list that was replaced but not yet redrawn does nothing, though the ids match', () => {
    const chat = renderChat()
    chat.ask(rooms)
    const maple = pill('Maple room')
    act(() => {
      chat.session.ask({ ...rooms, text: 'And for tomorrow?' })
      maple.click()
    })
    expect(chat.picked()).toEqual([])
  })
})
