import { act, screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { restoreSession, saveSession } from '../../../session/snapshot'
import { createClarificationStore } from '../../../session/eager'
import {
  click,
  extras,
  held,
  idle,
  livePill,
  picked,
  pill,
  prompted,
  reviewed,
  rooms,
  send,
  startChat,
  times,
  type,
  uncheckedTools,
} from './chat'

/**
 * What every chat library's integration must do. `Chat` takes the session's `config`, and a `disk` object on which it
 * keeps its messages and from which it starts.
 */
export function testConversations(Chat, { takesRepeatedIds = true } = {}) {
  const start = (replies, options) => startChat(Chat, replies, options)

  async function asked(toolCalls, more = [], options = undefined) {
    const chat = await start([{ toolCalls }, ...more], options)
    await livePill(toolCalls[0].input.options[0].label)
    return chat
  }

  test('a typed pick is the result, and the host’s callbacks still run', async () => {
    const config = { onSelect: vi.fn(), onSettle: vi.fn(), onOutcome: vi.fn() }
    const chat = await asked([rooms], [], { config })
    await prompted('Which room?')
    await type('second')
    await chat.expectHeard(2, ['book', picked('Cedar')])
    expect(config.onSelect).toHaveBeenCalledOnce()
    expect(config.onSettle).toHaveBeenCalledOnce()
    expect(config.onOutcome).toHaveBeenLastCalledWith(expect.objectContaining({ kind: 'select' }))
  })

  test('a click is the result', async () => {
    const chat = await asked([rooms])
    await click('Maple')
    await chat.expectHeard(2, ['book', picked('Maple')])
  })

  test('several picks are one result', async () => {
    const chat = await asked([extras])
    for (const name of ['Projector', 'Coffee', 'Done']) await click(name)
    await chat.expectHeard(2, ['book', picked('Projector', 'Coffee')])
  })

  test('a pick and a further request leave together', async () => {
    const chat = await asked([rooms])
    await type('The second one. Does it have a projector?')
    await chat.expectHeard(2, ['book', picked('Cedar'), 'Does it have a projector?'])
  })

  test('hesitations, re-asks and questions about the list cost no model call', async () => {
    const chat = await asked([rooms])
    for (const text of ['hmm', 'asdfgh', 'not that', 'how many are there?', 'cancel', 'no', 'Cedar']) await type(text)
    await chat.expectHeard(2, ['book', picked('Cedar')])
  })

  test.each([
    [['never mind'], 'cancelled', []],
    [['never mind, show my invoices'], 'cancelled', ['show my invoices']],
    [['none of these', 'the big hall downstairs'], 'rejected', ['the big hall downstairs']],
    [['show me my unpaid invoices'], 'skipped', ['show me my unpaid invoices']],
    [['asdf', 'qwrt', 'zxcv', 'hjkl'], 'skipped', ['hjkl']],
  ])('%j ends the call as %s', async (replies, status, sentOn) => {
    const chat = await asked([rooms])
    for (const text of replies) await type(text)
    await chat.expectHeard(2, ['book', { status }, ...sentOn])
    await type('thanks a lot for your help')
    await chat.expectHeard(3, ['book', { status }, ...sentOn, 'thanks a lot for your help'])
  })

  test('the host’s dismiss cancels the call', async () => {
    const store = createClarificationStore()
    const chat = await asked([rooms], [], { config: { store } })
    act(() => store.getState().dismiss())
    await chat.expectHeard(2, ['book', { status: 'cancelled' }])
  })

  test.each([false, true])('a question goes to the model and the list stays open (reload: %s)', async (reloads) => {
    const chat = await asked([rooms])
    await type('how do they differ?')
    const heard = ['book', { status: 'undecided' }, 'how do they differ?']
    await chat.expectHeard(2, heard)
    if (reloads) await chat.reload()
    await livePill('Cedar')
    await type('second')
    await chat.expectHeard(3, [...heard, 'second (Cedar)'])
  })

  test('a correction is a new user message', async () => {
    const chat = await asked([rooms])
    await type('first')
    await chat.expectHeard(2, ['book', picked('Maple')])
    await type('the other one')
    await chat.expectHeard(3, ['book', picked('Maple'), 'the other one (Cedar)'])
    expect(pill('Cedar')).toHaveAttribute('data-selected')
  })

  test.each(['never mind', 'show me my unpaid invoices'])('a pick that is taken back is told with %j', async (text) => {
    const chat = await asked([rooms])
    await type('first')
    await chat.expectHeard(2, ['book', picked('Maple')])
    await type('not that one')
    await type(text)
    await chat.expectHeard(3, ['book', picked('Maple'), `(No longer chosen: Maple)\n\n${text}`])
    expect(pill('Maple')).not.toHaveAttribute('data-selected')
  })

  test.each([false, true])('a pick is corrected after a reload too (bare: %s)', async (bare) => {
    const chat = await asked([rooms])
    await click('Maple')
    await chat.expectHeard(2, ['book', picked('Maple')])
    await chat.reload({ bare })
    await idle()
    await type('no sorry, I meant Cedar')
    await chat.expectHeard(3, ['book', picked('Maple'), 'no sorry, I meant Cedar (Cedar)'])
    expect(pill('Cedar')).toHaveAttribute('data-selected')
  })

  test('a correction waits for the response that is on its way', async () => {
    const slow = held({ text: 'Booked.' })
    const chat = await asked([rooms], [slow.reply])
    await click('Maple')
    await waitFor(() => expect(chat.sent).toHaveLength(2))
    await click('Cedar')
    expect(chat.sent).toHaveLength(2)
    slow.release()
    await chat.expectHeard(3, ['book', picked('Maple'), 'Cedar'])
  })

  test('coming back to a list picks from it in a user message', async () => {
    const chat = await asked([rooms])
    await type('show me my unpaid invoices')
    const heard = ['book', { status: 'skipped' }, 'show me my unpaid invoices']
    await chat.expectHeard(2, heard)
    await type('back to the options')
    await click('Cedar')
    await chat.expectHeard(3, [...heard, 'Cedar'])
  })

  test('parallel calls are asked one after another, and answered in one request', async () => {
    const chat = await asked([rooms, times])
    expect(screen.queryByText('Morning')).toBeNull()
    await type('second')
    await prompted('What time?')
    await type('first')
    await chat.expectHeard(2, ['book', picked('Cedar'), picked('Morning')])
  })

  test('a topic change gives all parallel calls a result', async () => {
    const chat = await asked([rooms, times, extras])
    await click('Maple')
    await livePill('Morning')
    await type('show me my unpaid invoices')
    const skipped = { status: 'skipped' }
    await chat.expectHeard(2, ['book', picked('Maple'), skipped, skipped, 'show me my unpaid invoices'])
    expect(screen.queryByText('Projector')).toBeNull()

    await chat.reload()
    expect(await screen.findByText('Morning')).toBeVisible()
    expect(screen.queryByText('Projector')).toBeNull()
  })

  test('a second question follows the first', async () => {
    const chat = await asked([rooms], [{ toolCalls: [times] }])
    await click('Maple')
    await click('Evening')
    await chat.expectHeard(3, ['book', picked('Maple'), picked('Evening')])
  })

  if (takesRepeatedIds) {
    test('a call id that the provider uses again is a new question', async () => {
      const chat = await asked([{ ...rooms, id: 'call_0' }], [undefined, { toolCalls: [{ ...times, id: 'call_0' }] }])
      await click('Maple')
      await chat.expectHeard(2, ['book', picked('Maple')])
      await type('now plan my day')
      await click('Evening')
      await chat.expectHeard(4, ['book', picked('Maple'), 'now plan my day', picked('Evening')])
    })
  }

  test('options show only once they are whole', async () => {
    const counts = new Set()
    const observer = new MutationObserver(() => counts.add(document.querySelectorAll('[data-pill]').length))
    observer.observe(document.body, { childList: true, subtree: true })
    await start([{ toolCalls: [{ ...extras, input: { ...extras.input, multiple: false } }], pieceDelayMs: 15 }])
    await livePill('Coffee')
    observer.disconnect()
    expect([...counts]).toEqual([0, 3])
  })

  const open = ({ name, input }, more) => ({ name, input: { ...input, markers: 'letters', allowOther: true, ...more } })
  const both = open(rooms, { moreQuestions: [open(times).input] })
  const answered = (room, time) => ({
    status: 'answered',
    answers: [
      { question: 'Which room?', ...room },
      { question: 'What time?', ...time },
    ],
  })
  const chose = (label) => ({ options: picked(label).options })

  test.each([
    ['the rooftop terrace', { status: 'other', other: 'the rooftop terrace' }],
    ['B but keep it short', { ...picked('Cedar'), note: 'keep it short' }],
  ])('%j is in the result, and is not also a message', async (text, result) => {
    const chat = await asked([open(rooms), times])
    await type(text)
    await click('Evening')
    await chat.expectHeard(2, ['book', result, picked('Evening')])
  })

  test('"your call" takes the recommended option', async () => {
    const [maple, cedar] = rooms.input.options
    const chat = await asked([open(rooms, { options: [maple, { ...cedar, recommended: true }] })])
    await type('your call')
    await chat.expectHeard(2, ['book', picked('Cedar')])
  })

  test('a remark goes to the model and the list stays open', async () => {
    const chat = await asked([rooms])
    await type('your call')
    const heard = ['book', { status: 'undecided' }, 'your call']
    await chat.expectHeard(2, heard)
    await click('Cedar')
    await chat.expectHeard(3, [...heard, 'Cedar'])
  })

  test.each([
    [['1a 2b', 'send'], answered(chose('Maple'), chose('Evening'))],
    [['a', 'sorry, I meant Cedar', 'a', 'yes'], answered(chose('Cedar'), chose('Morning'))],
    [
      ['B but keep it short', 'around noon', 'send'],
      answered({ ...chose('Cedar'), note: 'keep it short' }, { options: [], other: 'around noon' }),
    ],
    [['a', 'never mind', 'yes'], { status: 'cancelled' }],
  ])('several questions get one result: %j', async (replies, result) => {
    const chat = await asked([both])
    for (const text of replies) await type(text)
    await chat.expectHeard(2, ['book', result])
  })

  test('a question half way tells the answers so far, and the form goes on, also after a reload', async () => {
    const chat = await asked([both])
    await type('a')
    await type('how do they differ?')
    const heard = [
      'book',
      { ...answered(chose('Maple'), { options: [], unanswered: true }), status: 'undecided' },
      'how do they differ?',
    ]
    await chat.expectHeard(2, heard)
    await chat.reload()
    await click('Evening')
    await send()
    await chat.expectHeard(3, [...heard, 'Which room? Maple\nWhat time? Evening'])
  })

  test('several questions go on after a reload, also at the review, and show their picks once answered', async () => {
    const onAnswers = vi.fn()
    const chat = await asked([both], [], { config: { onAnswers } })
    await click('Cedar')
    await chat.reload()
    await click('Evening')
    await reviewed()
    await chat.reload()
    await send()
    await chat.expectHeard(2, ['book', answered(chose('Cedar'), chose('Evening'))])

    await chat.reload()
    await waitFor(() => expect(pill('Cedar')).toHaveAttribute('data-selected'))
    expect(pill('Evening')).toHaveAttribute('data-selected')
    expect(onAnswers).toHaveBeenCalledOnce()
  })

  test('with a restored session, several questions go on from where they were', async () => {
    const config = { store: createClarificationStore() }
    const chat = await asked([both], [], { config })
    await click('Maple')
    const saved = JSON.stringify(saveSession(config.store))
    config.store = createClarificationStore()
    restoreSession(config.store, saved)
    await chat.reload({ bare: true })
    await click('Evening')
    await send()
    await chat.expectHeard(2, ['book', answered(chose('Maple'), chose('Evening'))])
  })

  const broken = { name: 'clarify', input: { question: 'Which?', options: [{ id: 'a', label: ' ' }] } }
  const invalid = { status: 'invalid', reason: expect.stringContaining('label') }

  test('invalid options show nothing, and the model is told why', async () => {
    const chat = await start([{ toolCalls: [broken] }], { tools: uncheckedTools })
    await chat.expectHeard(2, ['book', invalid])
    expect(screen.queryByRole('group')).toBeNull()
  })

  test('a model that keeps sending invalid options is not called for ever', async () => {
    const chat = await start(Array(3).fill({ toolCalls: [broken] }), { tools: uncheckedTools })
    await waitFor(() => expect(chat.sent).toHaveLength(3))
    await idle()
    await type('hello again')
    await chat.expectHeard(4, ['book', invalid, invalid, invalid, 'hello again'])
  })

  test('a reload asks the open question again, and shows an answered one as spent', async () => {
    const onSelect = vi.fn()
    const chat = await asked([rooms], [], { config: { onSelect } })
    await chat.reload()
    await livePill('Cedar')
    await type('second')
    await chat.expectHeard(2, ['book', picked('Cedar')])

    await chat.reload()
    await waitFor(() => expect(pill('Cedar')).toHaveAttribute('data-selected'))
    expect(pill('Maple')).toHaveAttribute('aria-disabled', 'true')
    expect(onSelect).toHaveBeenCalledOnce()
    expect(chat.sent).toHaveLength(2)
  })
}
