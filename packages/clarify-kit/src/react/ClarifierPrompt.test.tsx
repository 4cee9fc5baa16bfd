import { act, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { ClarifierPrompt } from '../index'
import { composer, heldResolver, renderChat, rooms, threeRooms, times, vague } from './testing/chat'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

const region = () => screen.getByRole('status')

/** Returns a function that gives the text added to the live region since its last call: what is announced. */
function listen() {
  const records = []
  const observer = new MutationObserver((added) => records.push(...added))
  observer.observe(region(), { childList: true, characterData: true, subtree: true })
  return () =>
    [...records.splice(0), ...observer.takeRecords()]
      .flatMap(({ type, target, addedNodes }) => (type === 'childList' ? [...addedNodes] : [target]))
      .map((node) => node.textContent)
      .join('')
      .trim()
}

test('is a polite live region that is there, empty, before its first text', () => {
  const chat = renderChat()
  const before = region()
  expect(before).toBeEmptyDOMElement()
  expect(before).toHaveAttribute('aria-live', 'polite')
  chat.ask(rooms)
  expect(region()).toBe(before)
})

test('announces the question, how to answer and the options, and leaves focus in the composer', async () => {
  const chat = renderChat()
  await chat.user.click(composer())
  const heard = listen()
  chat.ask(threeRooms)
  expect(heard()).toBe(`${chat.session.prompt.text} Maple room, Cedar room, Birch room`)
  expect(chat.session.prompt.text).toMatch(/^Which one do you mean\? .*say/)
  expect(composer()).toHaveFocus()
})

test('announces the options once for each list', async () => {
  const chat = renderChat()
  chat.ask(rooms)
  const heard = listen()
  await chat.say('hmm')
  expect(heard()).toBe(chat.session.prompt.text)
  chat.ask(times)
  expect(heard()).toMatch(/Morning, Evening$/)
})

test('announces the options again when the person comes back to them', async () => {
  const chat = renderChat()
  chat.ask(rooms)
  await chat.say('never mind')
  expect(region()).not.toHaveTextContent('Maple room')
  await chat.say('back to the options')
  expect(region()).toHaveTextContent('Maple room, Cedar room')
})

test('announces the same words again', async () => {
  const chat = renderChat()
  chat.ask(rooms)
  for (const pause of ['hmm', 'hmm', 'hmm']) await chat.say(pause)
  const { text } = chat.session.prompt
  const heard = listen()
  await chat.say('hmm')
  expect(heard()).toBe(text)
})

test('is silent on a re-render, a tick or the start of a model call', async () => {
  const { resolver } = heldResolver()
  const chat = renderChat({ resolver })
  chat.ask({ ...rooms, multiple: true })
  const heard = listen()
  chat.setConfig({ resolver })
  act(() => chat.session.toggle('maple room'))
  expect(heard()).toBe('')

  chat.ask(rooms)
  heard()
  await chat.say(vague)
  expect(chat.session.pending).toBe(true)
  expect(heard()).toBe('')
})

test('marks the lead, the base and the tail', async () => {
  const chat = renderChat()
  chat.ask(rooms)
  await chat.say('no')
  const { lead, base, tail } = chat.session.prompt
  const parts = [...region().children].map((span) => [span.dataset.part, span.textContent.trim()])
  expect(parts).toEqual(Object.entries({ lead, base, tail }))
})

test('with announce off it is plain text', () => {
  const chat = renderChat({ parts: (session) => <ClarifierPrompt session={session} announce={false} /> })
  chat.ask(rooms)
  expect(chat.container.querySelector('[role=status], [aria-live]')).toBeNull()
  expect(chat.container.textContent.trim()).toBe(chat.session.prompt.text)
})

test('still announces a new list when the host renders the words', () => {
  const parts = (session) => (
    <ClarifierPrompt session={session}>{(prompt) => prompt && <h2>{prompt.base}</h2>}</ClarifierPrompt>
  )
  const chat = renderChat({ parts })
  chat.ask(rooms)
  expect(screen.getByRole('heading')).toHaveTextContent('Which one do you mean?')
  expect(region()).toHaveTextContent('Maple room, Cedar room')
})
