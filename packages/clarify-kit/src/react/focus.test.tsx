import { act, fireEvent, screen } from '@testing-library/react'
import { createRef } from 'react'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { OptionPills } from '../index'
import { composer, listOf, pill, renderChat, rooms, threeRooms, times } from './testing/chat'
import { watchForDroppedFocus } from './testing/focus'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()
afterEach(() => vi.restoreAllMocks())

/** Another text field stands first, so that only the composer's having had focus can single it out. */
const withSearch = (parts) =>
  function page(session) {
    return (
      <>
        <input aria-label="Search" />
        <input type="checkbox" aria-label="Mute" />
        {parts(session)}
      </>
    )
  }
const pills = withSearch((session) => <OptionPills session={session} />)

async function tabIntoList(config = {}) {
  const chat = renderChat({ parts: pills, ...config })
  await chat.user.click(composer())
  chat.ask(rooms)
  await chat.user.tab({ shift: true })
  expect(pill('Cedar room')).toHaveFocus()
  return chat
}

describe('keys', () => {
  test('Tab reaches each pill, and arrows, Home and End move without picking', async () => {
    const chat = renderChat()
    chat.ask(threeRooms)
    const keys = ['Tab', 'Tab', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'Home', 'End']
    const visited = []
    for (const key of keys) {
      await chat.user.keyboard(`{${key}}`)
      visited.push(document.activeElement.textContent.split(' ')[0])
    }
    expect(visited).toEqual(['Maple', 'Cedar', 'Birch', 'Maple', 'Birch', 'Cedar', 'Maple', 'Birch'])
    expect(chat.picked()).toEqual([])
  })

  test('left is forward in right-to-left text', async () => {
    const chat = renderChat({ parts: (session) => <OptionPills session={session} dir="rtl" /> })
    chat.ask(threeRooms)
    await chat.user.keyboard('{Tab}{ArrowLeft}')
    expect(pill('Cedar room')).toHaveFocus()
  })

  test.each([{ key: 'ArrowLeft', altKey: true }, { key: 'ArrowLeft', metaKey: true }, { key: '1' }])(
    '%o on a pill is left to the browser',
    async (key) => {
      const chat = await tabIntoList()
      expect(fireEvent.keyDown(pill('Cedar room'), key)).toBe(true)
      expect(pill('Cedar room')).toHaveFocus()
      expect(chat.picked()).toEqual([])
    },
  )

  test('nothing typed in the composer acts before it is sent', async () => {
    const onOutcome = vi.fn()
    const chat = renderChat({ onOutcome })
    chat.ask(listOf('Kitchen', 'Hall', 'Porch'))
    await chat.user.type(composer(), '2nd floor kitchen{ArrowUp}{Escape}')
    expect(fireEvent.keyDown(composer(), { key: 'Enter', isComposing: true })).toBe(true)
    expect(fireEvent.keyDown(composer(), { key: 'Enter', keyCode: 229 })).toBe(true)
    expect(composer()).toHaveValue('2nd floor kitchen')
    expect(onOutcome).not.toHaveBeenCalled()

    await chat.user.keyboard('{Enter}')
    expect(onOutcome).toHaveBeenCalledOnce()
  })
})

describe('focus', () => {
  test.each(['{Enter}', ' '])('is in the composer before a pick by "%s" is handled', async (key) => {
    const focused = []
    const chat = await tabIntoList({ onSelect: () => focused.push(document.activeElement) })
    await chat.user.keyboard(key)
    expect(focused).toEqual([composer()])
    expect(composer()).toHaveValue('')
  })

  test('stays where the host puts it on a pick', async () => {
    const chat = await tabIntoList({ onSelect: () => screen.getByRole('checkbox').focus() })
    await chat.user.keyboard('{Enter}')
    act(() => chat.session.dismiss())
    expect(screen.getByRole('checkbox')).toHaveFocus()
  })

  test.each([
    ['dismisses the list', (chat) => act(() => chat.session.dismiss())],
    ['replaces the list', (chat) => chat.ask(times)],
    ['asks again with the same options', (chat) => chat.ask({ ...rooms })],
    ['unmounts the pills', (chat) => chat.setParts(withSearch(() => null))],
  ])('leaves a pill before it goes when the host %s', async (_, remove) => {
    const chat = await tabIntoList()
    const dropped = watchForDroppedFocus()
    remove(chat)
    expect(composer()).toHaveFocus()
    expect(dropped).toEqual([])
  })

  test('leaves an exit pill that goes when pressed', async () => {
    const chat = renderChat({ parts: pills, maxAttempts: 1 })
    chat.ask(rooms)
    await chat.say('zzz')
    const dropped = watchForDroppedFocus()
    await chat.user.click(pill('Start over'))
    expect(composer()).toHaveFocus()
    expect(dropped).toEqual([])
  })

  test('stays on a pill while others appear, and while its list turns spent', async () => {
    const question = { ...rooms, id: 'kept' }
    const chat = renderChat({
      parts: (session) => <OptionPills session={session} question={question} />,
      maxAttempts: 1,
    })
    chat.ask(question)
    await chat.user.tab()
    await act(() => chat.session.reply('zzz'))
    expect(pill('Start over')).toBeVisible()
    act(() => chat.session.dismiss())
    expect(pill('Maple room')).toHaveFocus()
  })

  test('is not taken from elsewhere when pills come and go', async () => {
    const chat = renderChat({ parts: pills })
    await chat.user.click(screen.getByRole('checkbox'))
    chat.ask(rooms)
    act(() => chat.session.dismiss())
    expect(screen.getByRole('checkbox')).toHaveFocus()
  })

  test('goes to the last text field, though it lost focus before the pills were mounted', async () => {
    const chat = renderChat({ parts: withSearch((session) => session.question && <OptionPills session={session} />) })
    await chat.user.click(composer())
    await chat.user.click(screen.getByRole('checkbox'))
    chat.ask(rooms)
    await chat.user.click(pill('Maple room'))
    expect(composer()).toHaveFocus()
  })

  test('goes to the nearest text field if none has had it', async () => {
    const panel = (session) => (
      <section>
        <OptionPills session={session} />
        <textarea aria-label="Reply" />
      </section>
    )
    const chat = renderChat({ parts: withSearch(panel) })
    chat.ask(rooms)
    await chat.user.click(pill('Maple room'))
    expect(screen.getByRole('textbox', { name: 'Reply' })).toHaveFocus()
  })

  test.each([
    ['goes to returnFocusRef first', false, 'Notes'],
    ['passes over a returnFocusRef that cannot take it', true, 'Message'],
  ])('%s', async (_, disabled, name) => {
    const notes = createRef()
    const chat = await tabIntoList({
      parts: (session) => (
        <>
          <textarea ref={notes} aria-label="Notes" disabled={disabled} />
          <OptionPills session={session} returnFocusRef={notes} />
        </>
      ),
    })
    await chat.user.keyboard('{Enter}')
    expect(screen.getByRole('textbox', { name })).toHaveFocus()
  })
})

test.each([
  ['a pick', (chat) => chat.user.keyboard('{Enter}')],
  ['the list going away', (chat) => act(async () => chat.session.dismiss())],
])("the composer's onFocus fires once when focus returns on %s", async (_, leave) => {
  const onFocus = vi.fn()
  const chat = renderChat({
    parts: (session) => (
      <section>
        <OptionPills session={session} />
        <textarea onFocus={onFocus} />
      </section>
    ),
  })
  chat.ask(rooms)
  await chat.user.tab()
  await leave(chat)
  expect(onFocus).toHaveBeenCalledOnce()
})

test('keys and focus need neither :has() nor :dir(), which Firefox 115 lacks', async () => {
  const chat = renderChat()
  chat.ask(rooms)
  const spies = ['matches', 'closest', 'querySelector'].map((name) => vi.spyOn(Element.prototype, name))
  await chat.user.keyboard('{Tab}{ArrowRight}{Enter}')
  expect(composer()).toHaveFocus()
  expect(spies.flatMap((spy) => spy.mock.calls).join()).not.toMatch(/:has\(|:dir\(/)
})
