import { screen } from '@testing-library/react'
import { createRef } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { ClarifierPrompt, OptionPills } from '../index'
import { composer, pill, renderChat, rooms, times } from './testing/chat'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

function show(parts) {
  const chat = renderChat({ parts })
  chat.ask(rooms)
  return chat
}

describe.each([
  ['OptionPills', OptionPills, 'group'],
  ['ClarifierPrompt', ClarifierPrompt, 'status'],
])('%s', (_, Part, role) => {
  test('is one unstyled node, which takes the ref and all other props', () => {
    const ref = createRef()
    const { container } = show((session) => <Part session={session} ref={ref} className="mine" aria-label="Rooms" />)
    const node = screen.getByRole(role, { name: 'Rooms' })
    expect([...container.children]).toEqual([node, composer().form])
    expect(ref.current).toBe(node)
    expect(node).toHaveClass('mine', { exact: true })
    expect(node).not.toHaveAttribute('style')
  })

  test("with asChild fills the host's element, and joins classes and handlers", async () => {
    const ref = createRef()
    const order = []
    const chat = show((session) => (
      <Part session={session} asChild ref={ref} className="outer" onClick={() => order.push('part')}>
        <section className="inner" onClick={() => order.push('child')} />
      </Part>
    ))
    const node = screen.getByRole(role)
    expect(node.tagName).toBe('SECTION')
    expect(ref.current).toBe(node)
    expect(node).toHaveClass('outer inner', { exact: true })
    expect(node).toHaveTextContent('Maple room')
    await chat.user.click(node)
    expect(order).toEqual(['child', 'part'])
  })

  test("with asChild keeps the child's own ref", () => {
    const ref = createRef()
    show((session) => (
      <Part session={session} asChild>
        <section ref={ref} />
      </Part>
    ))
    expect(ref.current).toBe(screen.getByRole(role))
  })
})

test("the host's handlers run first and can cancel ours", async () => {
  const cancel = vi.fn((event) => event.preventDefault())
  const chat = show((session) => <OptionPills session={session} onClick={cancel} onKeyDown={cancel} />)
  await chat.user.click(pill('Maple room'))
  await chat.user.keyboard('{ArrowRight}')
  expect(cancel).toHaveBeenCalledTimes(2)
  expect(chat.picked()).toEqual([])
  expect(pill('Maple room')).toHaveFocus()
})

test('a prop that is undefined takes nothing away', async () => {
  const chat = show((session) => <OptionPills session={session} onClick={undefined} aria-label={undefined} />)
  expect(screen.getByRole('group')).toHaveAccessibleName('Which one do you mean?')
  await chat.user.click(pill('Maple room'))
  expect(chat.picked()).toEqual(['Maple room'])
})

describe('pills that the host renders', () => {
  const cards = (session) => (
    <OptionPills session={session} asChild>
      {(pills) => (
        <section>
          {pills.map(({ key, option, props }) => (
            <p key={key}>
              <button {...props}>
                <b>{option.label}</b>
              </button>
            </p>
          ))}
          <input aria-label="Filter" />
        </section>
      )}
    </OptionPills>
  )

  test('keep clicks, arrows and the return of focus', async () => {
    const chat = show(cards)
    await chat.user.click(composer())
    await chat.user.click(screen.getByText('Cedar room'))
    expect(chat.picked()).toEqual(['Cedar room'])

    await chat.user.click(pill('Cedar room'))
    await chat.user.keyboard('{ArrowRight}')
    expect(pill('Maple room')).toHaveFocus()
    chat.ask(times)
    expect(composer()).toHaveFocus()
  })

  test('leave the keys of other elements in the group alone', async () => {
    const chat = show(cards)
    await chat.user.type(screen.getByRole('textbox', { name: 'Filter' }), 'oom{Home}r')
    expect(screen.getByRole('textbox', { name: 'Filter' })).toHaveValue('room')
  })
})
