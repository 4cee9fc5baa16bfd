import { act, screen, within } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { createClarificationStore, restoreSession, saveSession } from '../core'
import { OptionPills } from '../index'
import { pill, renderChat, rooms, times } from './testing/chat'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

const transcript = (...questions) =>
  function parts(session) {
    return questions.map((question, index) => <OptionPills key={index} session={session} question={question} />)
  }
const first = { ...rooms, id: 'first' }
const second = { ...times, id: 'second' }

describe('the list of an old message', () => {
  test('is spent, and a click on it leaves the live list alone', async () => {
    const chat = renderChat({ parts: transcript(first, second) })
    chat.ask(first)
    await chat.say('never mind')
    chat.ask(second)
    const before = chat.session

    await chat.user.click(pill('Cedar room'))
    expect(chat.picked()).toEqual([])
    expect(chat.session).toBe(before)
    expect(screen.getAllByRole('group').map((group) => group.hasAttribute('data-spent'))).toEqual([true, false])
    expect(pill('Cedar room')).toHaveAttribute('data-spent')
    expect(pill('Cedar room')).toHaveAttribute('aria-disabled', 'true')
    expect(pill('Cedar room')).not.toBeDisabled()
  })

  test('shows its own answer, and none of the marks or controls of the live list', async () => {
    const again = { ...rooms, id: 'again' }
    const chat = renderChat({ parts: transcript(first, again), maxAttempts: 1 })
    chat.ask(first)
    await chat.say('second')
    chat.ask(again)
    await chat.say('room')
    await chat.say('room')

    const [old, live] = screen.getAllByRole('group')
    expect(within(old).getByRole('button', { pressed: true })).toHaveTextContent('Cedar room')
    expect(old.querySelector('[data-suggested], [data-control]')).toBeNull()
    expect(live.querySelector('[data-suggested]')).not.toBeNull()
    expect(live.querySelector('[data-control]')).not.toBeNull()
    expect(live.querySelector('[data-selected]')).toBeNull()
  })

  test("is named by the host's question, or else by its labels", () => {
    renderChat({ parts: transcript(first, { ...second, text: 'When suits you?' }) })
    const [unworded, worded] = screen.getAllByRole('group')
    expect(unworded).toHaveAccessibleName('Maple room, Cedar room')
    expect(worded).toHaveAccessibleName('When suits you?')
  })

  test('is live again when the person comes back to it', async () => {
    const chat = renderChat({ parts: transcript(first) })
    chat.ask(first)
    await chat.say('never mind')
    await chat.say('back to the options')
    await chat.user.click(pill('Cedar room'))
    expect(chat.picked()).toEqual(['Cedar room'])
  })

  test('stays answered when the panel is closed and opened again', async () => {
    const store = createClarificationStore()
    const before = renderChat({ store, parts: transcript(first) })
    before.ask(first)
    await before.user.click(pill('Maple room'))
    before.unmount()

    const after = renderChat({ store, parts: transcript(first) })
    expect(pill('Maple room')).toHaveAttribute('data-selected')
    await after.user.click(pill('Maple room'))
    expect([before.picked(), after.picked()]).toEqual([['Maple room'], []])
  })

  test('shows its question and answer, read-only, after a reload', async () => {
    const before = renderChat()
    const question = before.ask({ ...rooms, text: 'Which room?' })
    await before.user.click(pill('Cedar room'))
    await before.say('thanks, now the weather please')
    const saved = JSON.parse(JSON.stringify({ question, session: saveSession(before.session.store) }))
    before.unmount()

    const onOutcome = vi.fn()
    const after = renderChat({ onOutcome, parts: transcript(saved.question) })
    act(() => restoreSession(after.session.store, saved.session))
    expect(screen.getByRole('group', { name: 'Which room?' })).toHaveAttribute('data-spent')
    expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Cedar room')
    await after.user.click(pill('Maple room'))
    await after.user.click(pill('Cedar room'))
    expect(onOutcome).not.toHaveBeenCalled()
  })
})

describe('a question that is streaming in', () => {
  const maple = rooms.options[0]
  test.each([
    ['no question', null],
    ['no options', { id: 'q' }],
    ['an empty list', { id: 'q', options: [] }],
    ['options that are not a list', { id: 'q', options: '[{"id' }],
    ['a hole', { id: 'q', options: [maple, undefined] }],
    ['an option without a label', { id: 'q', options: [{ id: 'a' }] }],
    ['a label not yet begun', { id: 'q', options: [maple, { id: 'b', label: '' }] }],
    ['an option without an id', { id: 'q', options: [maple, { label: 'Ced' }] }],
    ['no id of its own', { options: [maple] }],
  ])('renders nothing with %s', (_, question) => {
    renderChat({ parts: transcript(question) }).ask(times)
    expect(screen.queryByRole('group')).toBeNull()
  })

  test('can be picked from only once it is complete and asked', async () => {
    const chat = renderChat({ parts: transcript({ id: 'first', options: undefined }) })
    chat.setParts(transcript({ id: 'first', options: [{ id: 'maple room' }] }))
    chat.setParts(transcript({ id: 'first', options: [maple] }))
    await chat.user.click(pill('Maple room'))
    expect(chat.picked()).toEqual([])

    chat.setParts(transcript(first))
    chat.ask(first)
    await chat.user.click(pill('Maple room'))
    expect(chat.picked()).toEqual(['Maple room'])
  })
})
