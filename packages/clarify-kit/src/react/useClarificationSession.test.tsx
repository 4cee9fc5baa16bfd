import { act, render, renderHook, screen } from '@testing-library/react'
import { useEffect } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { createClarificationStore } from '../core'
import { ClarifierPrompt, OptionPills, useClarificationSession } from '../index'
import { heldResolver, pill, renderChat, rooms, vague } from './testing/chat'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

test('each call has a session of its own, and needs no config', () => {
  const { result } = renderHook(() => [useClarificationSession(), useClarificationSession()])
  act(() => void result.current[0].ask(rooms))
  expect(result.current.map(({ status }) => status)).toEqual(['asking', 'idle'])
})

test('the session changes only with its state, and its actions never', () => {
  const chat = renderChat()
  const before = chat.session
  chat.setConfig({ onSettle() {} })
  expect(chat.session).toBe(before)
  chat.ask(rooms)
  expect(chat.session).not.toBe(before)
  for (const name of ['ask', 'reply', 'select', 'toggle', 'press', 'dismiss', 'store']) {
    expect(chat.session[name]).toBe(before[name])
  }
})

test('under StrictMode each callback fires once', async () => {
  const calls = []
  const callbacks = ['onOutcome', 'onSettle', 'onSelect'].map((name) => [name, () => calls.push(name)])
  const chat = renderChat(Object.fromEntries(callbacks))
  chat.ask(rooms)
  await chat.say('second')
  expect(calls).toEqual(['onOutcome', 'onSettle', 'onSelect'])
})

test("the latest render's callbacks are the ones that run", async () => {
  const onSelect = vi.fn()
  const chat = renderChat()
  chat.ask(rooms)
  chat.setConfig({ onSelect })
  await chat.user.click(pill('Maple room'))
  expect(onSelect).toHaveBeenCalledOnce()
  expect(chat.picked()).toEqual([])
})

test('a setting that is no longer passed is off', async () => {
  const { resolver, calls } = heldResolver()
  const chat = renderChat({ resolver })
  chat.setConfig({})
  chat.ask(rooms)
  await chat.say(vague)
  expect(calls).toEqual([])
})

test("a child's first effect finds the config in place, and may ask twice", () => {
  function PicksOnMount({ session: { ask, select } }) {
    useEffect(() => void select('cedar room', ask({ ...rooms, id: 'once' }).id), [ask, select])
    return null
  }
  const chat = renderChat({ parts: (session) => <PicksOnMount session={session} /> })
  expect(chat.picked()).toEqual(['Cedar room'])
})

test('unmounting aborts a model call, and a re-render does not', async () => {
  const { resolver, calls } = heldResolver()
  const chat = renderChat({ resolver })
  chat.ask(rooms)
  let outcome
  await act(async () => void (outcome = chat.session.reply(vague)))
  chat.setConfig({ resolver })
  expect(calls[0].signal.aborted).toBe(false)

  chat.unmount()
  expect(calls[0].signal.aborted).toBe(true)
  calls[0].answer({ decision: 'select', choiceId: 'maple room', confidence: 1 })
  expect((await outcome).kind).toBe('superseded')
  expect(chat.picked()).toEqual([])
})

describe("with the host's store", () => {
  test("the hook's config is laid over the store's own until it unmounts", async () => {
    const own = { onSelect: vi.fn(), onSettle: vi.fn() }
    const store = createClarificationStore(own)
    const chat = renderChat({ store })
    chat.ask(rooms)
    await chat.user.click(pill('Maple room'))
    expect(own.onSettle).toHaveBeenCalledOnce()

    chat.unmount()
    store.getState().select('cedar room', store.getState().ask(rooms).id)
    expect(chat.picked()).toEqual(['Maple room'])
    expect(own.onSelect.mock.calls).toMatchObject([[{ label: 'Cedar room' }, {}]])
  })

  test('another store is another conversation', async () => {
    const [first, second] = [createClarificationStore(), createClarificationStore()]
    second.getState().ask(rooms)
    const chat = renderChat({ store: first })
    expect(screen.queryByRole('group')).toBeNull()
    chat.setConfig({ store: second })
    await chat.user.click(pill('Cedar room'))
    expect(chat.picked()).toEqual(['Cedar room'])
  })
})

test('hydrates an open list without a mismatch, and its pills work', () => {
  const onSelect = vi.fn()
  function Panel({ store }) {
    const session = useClarificationSession({ store, onSelect })
    return (
      <>
        <ClarifierPrompt session={session} />
        <OptionPills session={session} />
      </>
    )
  }
  const [onServer, inBrowser] = [createClarificationStore(), createClarificationStore()]
  for (const store of [onServer, inBrowser]) store.getState().ask({ ...rooms, id: 'rooms' })
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(<Panel store={onServer} />)
  const sent = pill('Cedar room')

  render(<Panel store={inBrowser} />, { container, hydrate: true })
  act(() => sent.click())
  expect(onSelect).toHaveBeenCalledOnce()
})
