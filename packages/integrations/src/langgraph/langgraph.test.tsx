import { interrupt } from '@langchain/langgraph'
import { Client } from '@langchain/langgraph-sdk'
import { act, render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { describe, expect, test, vi } from 'vitest'
import {
  booked,
  booking,
  clicks,
  createGate,
  listOf,
  livePill,
  picked,
  reviewed,
  says,
  ticked,
} from '../testing/person'
import { Chat as ReactChat } from './Chat'
import { graph as roomGraph } from './graph'
import { asking, graphOf, toolCallingGraph } from './testing/graphs'
import { SdkChat } from './testing/SdkChat'
import { serveGraph } from './testing/server'

const rooms = listOf('Which room?', 'Maple', 'Cedar', 'Birch')
const days = listOf('Which day?', 'Monday', 'Friday')

const roomsThen = (beforeAnswering) => graphOf({ room: asking(rooms) }, { beforeAnswering })

const newThread = async () => (await new Client({ apiUrl: 'http://localhost:2024' }).threads.create()).thread_id
const lines = (selector = 'p') => [...screen.getByRole('log').querySelectorAll(selector)].map((it) => it.textContent)
const typed = () => lines('[data-from=human], [data-line=person]')

describe.each([
  ['@langchain/react', ReactChat],
  ['@langchain/langgraph-sdk/react', SdkChat],
])('useStream of %s', (_, Chat) => {
  async function start(graph = roomsThen()) {
    const server = serveGraph(graph)
    const threadId = await newThread()
    const { rerender } = render(<Chat threadId={threadId} />)
    await says('book a room')
    return {
      server,
      threadId,
      show: (id = threadId) => rerender(<Chat threadId={id} />),
      remount: () => rerender(<Chat key={crypto.randomUUID()} threadId={threadId} />),
    }
  }

  test('a typed pick resumes once, a pause costs no request, and all that was said stays in order', async () => {
    const { server } = await start(roomGraph)
    await livePill('Cedar room')
    await says('hmm')
    await says('the second one')
    await screen.findByText('Booked Cedar room.')
    expect(server.resumes).toEqual([[picked('Cedar room', 'cedar')]])
    expect(ticked()).toEqual(['Cedar room'])
    expect(lines()).toEqual([
      'book a room',
      expect.stringContaining('Which room?'),
      'hmm',
      'No rush. Which room?',
      'the second one',
      'Booked Cedar room.',
    ])
  })

  test('a reload at a form’s review holds', async () => {
    const { server, remount } = await start(toolCallingGraph(booking))
    await clicks('Cedar')
    await says('12')
    await reviewed()
    remount()
    await userEvent.click(await reviewed())
    await screen.findByText('Read: human ai answered')
    expect(server.resumes).toEqual([[booked]])
  })

  test('clicks in a row and re-renders resume once, with the pick that stays ticked', async () => {
    const gate = createGate()
    const { server, show } = await start(roomsThen(() => gate.passed))
    const [maple, cedar] = [await livePill('Maple'), await livePill('Cedar')]
    show()
    act(() => [maple, maple, cedar].forEach((pill) => pill.click()))
    show()
    await userEvent.dblClick(cedar)
    gate.open()
    await screen.findByText('Done.')
    expect(server.resumes).toEqual([[picked('Maple')]])
    expect(ticked()).toEqual(['Maple'])
  })

  test.each(['while the graph runs', 'after it'])('a correction %s is a message, and moves no tick', async (when) => {
    const gate = createGate()
    const { server } = await start(roomsThen(() => gate.passed))
    await clicks('Maple')
    if (when === 'after it') {
      gate.open()
      await screen.findByText('Done.')
    }
    await says('sorry, I meant cedar')
    expect(ticked()).toEqual(['Maple'])
    gate.open()
    await screen.findByText('Heard: sorry, I meant cedar')
    expect(server.resumes).toEqual([[picked('Maple')]])
    expect(ticked()).toEqual(['Maple'])
    expect(typed()).toEqual(['book a room', 'sorry, I meant cedar'])
  })

  test.each([
    ['show me my unpaid invoices', { status: 'skipped' }],
    ['cedar, and order some coffee', picked('Cedar')],
  ])('%j goes to the graph with the result', async (text, result) => {
    const { server } = await start()
    await livePill('Cedar')
    await says(text)
    await screen.findByText(`Heard: ${text}`)
    expect(server.resumes).toEqual([[result]])
    expect(typed()).toEqual(['book a room', text])
  })

  test('an exit cancels', async () => {
    const { server } = await start()
    await livePill('Cedar')
    await says('never mind')
    await screen.findByText('Done.')
    expect(server.resumes).toEqual([[{ status: 'cancelled' }]])
  })

  test('a pick typed before the pills appear only suggests', async () => {
    const gate = createGate()
    const { server } = await start(graphOf({ room: asking(rooms) }, { beforeAsking: () => gate.passed }))
    await screen.findByText('book a room')
    await says('Birch')
    gate.open()
    await screen.findByText('Did you mean Birch?')
    await says('yes')
    await screen.findByText('Done.')
    expect(server.resumes).toEqual([[picked('Birch')]])
    expect(typed()).toEqual(['book a room', 'Birch', 'yes'])
  })

  test('parallel interrupts resume together, and the first can change until then', async () => {
    const { server } = await start(graphOf({ a: asking(rooms), b: asking(days) }))
    await clicks('Maple')
    await livePill('Friday')
    await says('sorry, I meant cedar')
    await clicks('Friday')
    await screen.findByText('Done.')
    expect(server.resumes).toEqual([[picked('Cedar'), picked('Friday')]])
    expect(lines('[data-from=ai]')).toEqual(['Got Cedar.', 'Got Friday.', 'Done.'])
    expect(ticked().sort()).toEqual(['Cedar', 'Friday'])
  })

  test('a change of topic skips every parallel interrupt', async () => {
    const { server } = await start(graphOf({ a: asking(rooms), b: asking(days) }))
    await livePill('Maple')
    await says('show me my unpaid invoices')
    await screen.findByText('Heard: show me my unpaid invoices')
    expect(server.resumes).toEqual([[{ status: 'skipped' }, { status: 'skipped' }]])
  })

  test('the same question twice in one node is asked twice', async () => {
    const { server } = await start(graphOf({ twice: () => void [interrupt(rooms), interrupt(rooms)] }))
    await clicks('Maple')
    await waitFor(() => expect(screen.getAllByText('Birch')).toHaveLength(2))
    await clicks('Birch')
    await screen.findByText('Done.')
    expect(server.resumes).toEqual([[picked('Maple')], [picked('Birch')]])
  })

  test('a list that is not valid is refused, and an interrupt that is no list is left alone', async () => {
    const { server, threadId } = await start(graphOf({ a: asking(listOf('Which?')), b: asking('Approve?') }))
    await waitFor(() => expect(server.resumes).toHaveLength(1))
    const { threads } = new Client({ apiUrl: 'http://localhost:2024' })
    await vi.waitUntil(async () => (await threads.getState(threadId)).next.join() === 'b', 15_000)
    expect(server.resumes).toEqual([[{ status: 'invalid', reason: expect.stringContaining('no options') }]])
  })

  test('a resume that the server refuses loses its tick, and what was typed goes with the next pick', async () => {
    const { server } = await start()
    await livePill('Maple')
    server.isDown = true
    await says('maple, and order some coffee')
    await screen.findByRole('alert')
    await livePill('Cedar')
    expect(ticked()).toEqual([])

    server.isDown = false
    await clicks('Cedar')
    await screen.findByText('Heard: order some coffee')
    expect(server.resumes).toEqual([[picked('Cedar')]])
    expect(ticked()).toEqual(['Cedar'])
    expect(typed()).toEqual(['book a room', 'maple, and order some coffee', 'order some coffee'])
  })

  test('a graph that fails after it has the pick goes on with that pick', async () => {
    const book = vi.fn().mockRejectedValueOnce(new Error('The calendar is down.'))
    const { server } = await start(roomsThen(book))
    await clicks('Maple')
    await screen.findByRole('alert')
    expect(ticked()).toEqual(['Maple'])
    await userEvent.click(screen.getByRole('button', { name: 'Retry' }))
    await screen.findByText('Done.')
    expect(server.resumes).toEqual([[picked('Maple')]])
  })

  test('a remount asks a waiting interrupt again, and resumes it once', async () => {
    const { server, remount } = await start()
    await livePill('Maple')
    remount()
    await clicks('Birch')
    await screen.findByText('Done.')
    expect(lines()).toEqual(['book a room', expect.stringContaining('Which room?'), 'Got Birch.', 'Done.'])
    expect(server.resumes).toEqual([[picked('Birch')]])
  })

  test.each(['still runs', 'has failed'])(
    'a remount does not ask again when the graph has the pick and %s',
    async (how) => {
      const gate = createGate()
      const book = vi
        .fn()
        .mockImplementationOnce(() => (how === 'has failed' ? Promise.reject(new Error('Down.')) : gate.passed))
      const { server, remount } = await start(roomsThen(book))
      await clicks('Maple')
      await waitFor(() => expect(book).toHaveBeenCalled())
      remount()
      await screen.findByText('Got Maple.')
      gate.open()
      await says('cedar')
      await screen.findByText('Heard: cedar')
      expect(server.resumes).toEqual([[picked('Maple')]])
      expect(ticked()).toEqual([])
    },
  )

  test('a message that the server refuses stays on screen, once', async () => {
    const { server } = await start()
    await clicks('Maple')
    await screen.findByText('Done.')
    server.isDown = true
    await says('thanks')
    await screen.findByRole('alert')
    await waitFor(() => expect(typed()).toEqual(['book a room', 'thanks']))
  })

  test('each thread has its own list', async () => {
    const { server, show } = await start()
    await livePill('Maple')
    show(await newThread())
    await says('the first one')
    await screen.findByText('Heard: the first one')
    show()
    await clicks('Birch')
    await screen.findByText('Done.')
    expect(server.resumes).toEqual([[picked('Birch')]])
  })

  test('a model reads the results of its calls before what was typed', async () => {
    await start(toolCallingGraph(rooms, days))
    await clicks('Maple')
    await livePill('Friday')
    await says('show me my unpaid invoices')
    await screen.findByText('Read: human ai picked skipped human')
    expect(typed()).toEqual(['book a room', 'show me my unpaid invoices'])
  })
})
