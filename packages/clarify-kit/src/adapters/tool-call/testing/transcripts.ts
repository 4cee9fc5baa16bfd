import { render, waitFor } from '@testing-library/react'
import { createElement } from 'react'
import { expect, test } from 'vitest'
import { click, extras, held, livePill, picked, pill, rooms, serveChat, startChat, times, type } from './chat'

/** What is on screen, in order. The person's lines begin with ">", and a list is its labels, with "✓" on a tick. */
export const transcript = () =>
  [...document.querySelectorAll('[data-line], [role=group]')].map((element) => {
    if (element.dataset.line) return (element.dataset.line === 'person' ? '> ' : '') + element.textContent
    const options = [...element.querySelectorAll('[data-pill]:not([data-control])')]
    return options.map(({ dataset, textContent }) => (dataset.selected ? '✓' : '') + textContent.trim()).join(' | ')
  })

export const shows = (lines) => waitFor(() => expect(transcript()).toEqual(lines))
const kitSays = (words) => expect.stringContaining(words)

const threeRooms = {
  ...rooms,
  input: { ...rooms.input, options: [...rooms.input.options, { id: 'birch', label: 'Birch' }] },
}

/** `stored` is a chat as the release with snapshot format 2 left it. Never edit one: every later release must open it. */
export function testStoredChat(Chat, stored) {
  test('a chat that an earlier release stored opens whole, and goes on', async () => {
    const chat = await serveChat([])
    render(createElement(Chat, { disk: structuredClone(stored), showsLines: true }))
    await shows([
      ...['> book', kitSays('Which room?'), '> hmm', kitSays('No rush.'), 'Maple | ✓Cedar', '> first', 'Answer 2.'],
      ...['> the other one', kitSays('What time?'), '✓Morning | Evening', kitSays('What extras?'), '> also the third'],
      ...[kitSays('So far'), '✓Projector | Whiteboard | ✓Coffee'],
    ])
    await click('Evening')
    await click('Done')
    const told = ['book', picked('Maple'), 'the other one (Cedar)']
    await chat.expectHeard(1, [...told, picked('Evening'), picked('Projector', 'Coffee')])
  })
}

/** What every integration must do once it shows the whole transcript. `Chat` is as for `testConversations`. */
export function testTranscripts(Chat) {
  async function asked(toolCalls, more = []) {
    const chat = await startChat(Chat, [{ toolCalls }, ...more])
    await livePill(toolCalls[0].input.options[0].label)
    return chat
  }

  test('all that was typed and said shows once and in order, also after reloads', async () => {
    const chat = await asked([threeRooms])
    await shows(['> book', kitSays('Which room?'), 'Maple | Cedar | Birch'])
    await type('hmm')
    await chat.reload()
    await type('what are the options?')
    await type('first')
    await chat.expectHeard(2, ['book', picked('Maple')])
    await type('the other one')
    await chat.reload()
    await livePill('Cedar')
    await type('second')
    await chat.expectHeard(3, ['book', picked('Maple'), 'second (Cedar)'])

    const lines = [
      ...['> book', kitSays('Which room?'), '> hmm', kitSays('No rush.')],
      ...['> what are the options?', kitSays('The list has Maple, Cedar'), '> first', 'Answer 2.'],
      ...['> the other one', kitSays('Which room?'), 'Maple | ✓Cedar | Birch', '> second', 'Answer 3.'],
    ]
    await shows(lines)
    await chat.reload()
    await shows(lines)
    expect(chat.sent).toHaveLength(3)
  })

  test.each([
    ['The second one. Does it have a projector?', [picked('Cedar'), 'Does it have a projector?']],
    ['never mind, show my invoices', [{ status: 'cancelled' }, 'show my invoices']],
  ])('%j shows whole, though the model gets a part', async (text, heard) => {
    const chat = await asked([rooms])
    await type(text)
    await chat.expectHeard(2, ['book', ...heard])
    await chat.reload()
    await waitFor(() => expect(transcript().filter((line) => line.startsWith('>'))).toEqual(['> book', `> ${text}`]))
  })

  test('the request is the session’s, so a reply can repeat it', async () => {
    const chat = await asked([threeRooms])
    await type('book cedar')
    await chat.expectHeard(2, ['book', picked('Cedar')])
  })

  test('of several clicks during a response, the last is sent and ticked', async () => {
    const slow = held({ text: 'Booked.' })
    const chat = await asked([threeRooms], [slow.reply])
    for (const name of ['Maple', 'Cedar', 'Birch']) await click(name)
    slow.release()
    await chat.expectHeard(3, ['book', picked('Maple'), 'Birch'])
    await shows(['> book', kitSays('Which room?'), 'Maple | Cedar | ✓Birch', 'Booked.', '> Birch', 'Answer 3.'])
  })

  test('messages without the kit’s data still show the pick that the model was last told', async () => {
    const chat = await asked([rooms])
    await type('first')
    await chat.expectHeard(2, ['book', picked('Maple')])
    await type('the other one')
    await chat.expectHeard(3, ['book', picked('Maple'), 'the other one (Cedar)'])
    await chat.reload({ bare: true })
    await shows(['> book', 'Which room?', 'Maple | ✓Cedar', 'Answer 2.', '> the other one (Cedar)', 'Answer 3.'])
  })

  test.each([false, true])('a list outlives two questions and a reload, but no new topic (bare: %s)', async (bare) => {
    const chat = await asked([rooms])
    const heard = ['book', { status: 'undecided' }]
    for (const text of ['how do they differ?', 'what are the trade-offs?', 'show me my unpaid invoices']) {
      await livePill('Cedar')
      await type(text)
      heard.push(text)
      await chat.expectHeard(heard.length - 1, heard)
      if (heard.length > 3) await chat.reload({ bare })
    }
    expect(pill('Cedar')).toHaveAttribute('aria-disabled', 'true')
  })

  test('ticks outlive a reload', async () => {
    const chat = await asked([extras])
    await click('Projector')
    await click('Coffee')
    await chat.reload()
    await click('Done')
    await chat.expectHeard(2, ['book', picked('Projector', 'Coffee')])
  })

  test('the first of two parallel calls can be corrected while the second shows, also after a reload', async () => {
    const chat = await asked([threeRooms, times])
    await click('Maple')
    await type('I meant Birch')
    const lines = [
      ...['> book', kitSays('Which room?'), 'Maple | Cedar | ✓Birch', kitSays('What time?')],
      ...['> I meant Birch', kitSays('use Birch. What time?'), 'Morning | Evening'],
    ]
    await shows(lines)
    await chat.reload()
    await shows(lines)
    await click('Cedar')
    await click('Evening')
    await chat.expectHeard(2, ['book', picked('Cedar'), picked('Evening')])
  })

  test('each of several questions stands above its pills, and leaving unticks what the model never heard', async () => {
    const chat = await asked([{ ...rooms, input: { ...rooms.input, moreQuestions: [times.input] } }])
    await type('first')
    await shows([
      '> book',
      kitSays('Which room?'),
      '✓Maple | Cedar',
      '> first',
      kitSays('What time?'),
      'Morning | Evening',
    ])
    await type('never mind')
    await type('yes')
    await chat.expectHeard(2, ['book', { status: 'cancelled' }])
    expect(pill('Maple')).not.toHaveAttribute('data-selected')
  })
}
