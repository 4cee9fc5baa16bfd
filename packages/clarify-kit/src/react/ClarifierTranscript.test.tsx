import { act, screen, waitFor } from '@testing-library/react'
import { createRef } from 'react'
import { describe, expect, test } from 'vitest'
import { createClarificationStore, restoreSession, saveSession } from '../core'
import { ClarifierTranscript } from '../index'
import { heldResolver, pill, renderChat, threeRooms, times, vague } from './testing/chat'
import { checks, database, queries, tickets } from './testing/lists'
import { failOnWarnings } from './testing/warnings'

failOnWarnings()

const room = { ...threeRooms, id: 'room', text: 'Which room?' }
const time = { ...times, id: 'time', text: 'When?' }
const parts = (session) => <ClarifierTranscript session={session} />

/** What each transcript on the page shows: typed lines after a ">", and the prompt after a "!". */
const outline = () =>
  [...document.querySelectorAll('[data-clarify=transcript] > :not(:empty)')].map(({ dataset, textContent }) => {
    if (dataset.clarify === 'pills') return dataset.spent ? 'spent pills' : 'pills'
    if (dataset.clarify === 'prompt') return `! ${textContent}`
    return dataset.line === 'person' ? `> ${textContent}` : textContent
  })
const starting = (text) => expect.toSatisfy((line) => line.startsWith(text), text)

describe('with only a session', () => {
  test('shows the exchange in order, each line once, with the pills under the latest question', async () => {
    const chat = renderChat({ parts })
    chat.ask(room)
    await chat.say('hmm')
    expect(outline()).toEqual([starting('Which room?'), '> hmm', starting('! No rush. Which room?'), 'pills'])
    await chat.say('the second one')
    expect(outline().slice(2)).toEqual([starting('No rush.'), 'pills', '> the second one'])
  })

  test('keeps the pills below a soft pick, which points at them', async () => {
    const chat = renderChat({ parts })
    chat.ask(room)
    await chat.say('cedra')
    expect(outline()).toEqual([starting('Which room?'), '> cedra', starting('! Got it'), 'pills'])
  })

  test('keeps the last list until the next, and leaves forwarded lines to the host', async () => {
    const chat = renderChat({ parts })
    chat.ask(room)
    await chat.say('what is the weather like in Paris today')
    await chat.say('thanks')
    expect(outline()).toEqual([starting('Which room?'), 'spent pills'])
    chat.ask(time)
    expect(outline()).toEqual([starting('! When?'), 'pills'])
  })

  test('says its goodbye under the pills', async () => {
    const chat = renderChat({ parts })
    chat.ask(room)
    await chat.say('never mind')
    expect(outline()).toEqual([starting('Which room?'), 'spent pills', '> never mind', starting('! No problem.')])
  })

  test('does not grow as pages turn', async () => {
    const chat = renderChat({ parts })
    chat.ask({ options: tickets(9), pageSize: 3 })
    for (const name of ['Show more', 'Show more', 'Previous']) await chat.user.click(pill(name))
    expect(outline()).toEqual([starting('! Showing 4–6 of 9.'), 'pills'])
  })

  test('has one live region, which is there from the start and is never moved', async () => {
    const chat = renderChat({ parts, resolver: heldResolver().resolver })
    const region = screen.getByRole('status')
    const removed = []
    const observer = new MutationObserver((records) => records.forEach((it) => removed.push(...it.removedNodes)))
    observer.observe(region.parentElement, { childList: true })
    chat.ask(room)
    for (const text of ['hmm', vague, 'second', 'not that', 'never mind', 'back to the options']) await chat.say(text)
    chat.ask(time)
    await chat.say('first')
    expect(screen.getByRole('status')).toBe(region)
    expect(removed).not.toContain(region)
  })
})

describe('with a question', () => {
  const messages = (...questions) =>
    function Messages(session) {
      return questions.map((question, key) => <ClarifierTranscript key={key} session={session} question={question} />)
    }

  test('each shows its own list, and only the live one has a live region', async () => {
    const chat = renderChat({ parts: messages(room, time) })
    chat.ask(room)
    await chat.say('the last one')
    chat.ask(time)
    expect(outline()).toEqual([starting('Which room?'), 'spent pills', '> the last one', starting('! When?'), 'pills'])
    await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('Morning, Evening'))
  })

  test('a region that is mounted with its words changes a moment later, so that it is announced', async () => {
    const chat = renderChat({ parts: () => null })
    chat.ask(time)
    chat.setParts(messages(time))
    expect(screen.getByRole('status')).not.toHaveTextContent('Morning')
    await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(/When\?.*Morning, Evening/))
  })

  test('a list that the session has forgotten still has its question', () => {
    renderChat({ parts: messages(room) })
    expect(outline()).toEqual(['Which room?', 'spent pills'])
  })

  test('renders nothing for null, or for a question that is still streaming', () => {
    const chat = renderChat({ parts: messages(null, { id: 'room', options: [{ id: 'a' }] }) })
    chat.ask(room)
    expect(chat.container.querySelector('[data-clarify]')).toBeNull()
  })
})

describe('in an askAll', () => {
  const answers = () => [...document.querySelectorAll('[data-answer]')].map(({ textContent }) => textContent)
  function start() {
    const chat = renderChat({ parts })
    act(() => void chat.session.askAll([database, queries, checks]))
    return chat
  }

  test('shows the progress and the earlier answers', async () => {
    const chat = start()
    await chat.user.click(pill('B SQLite'))
    await chat.say('Kysely')
    expect(chat.container.querySelector('progress')).toMatchObject({ value: 3, max: 3 })
    expect(screen.getByRole('status')).toHaveTextContent('Question 3 of 3: Checks.')
    expect(answers()).toEqual(['Database SQLite', 'Queries Kysely'])
  })

  test('prints a question once, though the person went back and came to it again', async () => {
    const chat = start()
    for (const name of ['B SQLite', 'Back', 'C MySQL']) await chat.user.click(pill(name))
    expect(outline()).toEqual(['Database MySQL', starting('! Question 2 of 3'), 'pills'])
  })

  test('shows answers that were given together, with a note, and after a reload', async () => {
    const before = start()
    await before.say('1b 2a')
    await before.say('actually MySQL, but keep the tests')
    const snapshot = JSON.parse(JSON.stringify(saveSession(before.session.store)))
    before.unmount()
    const store = createClarificationStore()
    restoreSession(store, snapshot)
    renderChat({ parts, store })
    expect(answers()).toEqual([expect.stringMatching(/^Database MySQL – .*keep the tests$/), 'Queries Prisma'])
  })
})

test('takes a ref, props, asChild and a function child', async () => {
  const ref = createRef()
  const renderItem = ({ key, kind, text, element }) => (kind === 'person' ? <q key={key}>{text}</q> : element)
  const chat = renderChat({
    parts: (session) => (
      <ClarifierTranscript session={session} ref={ref} className="ours" announce={false} asChild>
        {(items) => <section className="theirs">{items.map(renderItem)}</section>}
      </ClarifierTranscript>
    ),
  })
  chat.ask(room)
  await chat.say('hmm')
  expect(ref.current.matches('section.ours.theirs[data-clarify=transcript]')).toBe(true)
  expect(ref.current.querySelector('q')).toHaveTextContent('hmm')
  expect(screen.queryByRole('status')).toBeNull()
})
