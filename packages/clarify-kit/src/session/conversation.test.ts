import { describe, expect, test, vi } from 'vitest'
import { panels, rooms, settings } from '../reader/testing/read'
import { chatShowing, startChat } from './testing/chat'

const [D, E] = panels
const twoSettings = 'ambiguous Account settings + Privacy settings'

describe('a reply while asking, after one miss and one pause', () => {
  test.each([
    ['second. Then email it to Ann', `select ${E}`, 0, 0, 'selected', 'email it to Ann'],
    ['not panel d', `confirm ${E}`, 1, 1, 'confirming', null],
    ['hmm', 'hesitate', 1, 2, 'asking', null],
    ['not that', 'reject', 1, 1, 'asking', null],
    ['none of these', 'reject-list', 1, 1, 'refining', null],
    ['links panel', `ambiguous ${D} + ${E}`, 1, 1, 'asking', null],
    ['preferences', 'unclear', 2, 1, 'asking', null],
    ['how many are there?', 'answer', 1, 1, 'asking', null],
    ['how do they differ?', 'question', 1, 1, 'asking', 'how do they differ?'],
    ['cancel', 'confirm-exit', 1, 1, 'confirming', null],
    ['never mind, show my invoices', 'exit', 0, 0, 'idle', 'show my invoices'],
    ['forget it, thanks', 'exit', 0, 0, 'idle', null],
    ['show me my profile', 'new-topic', 0, 0, 'idle', 'show me my profile'],
    ['', 'pass', 1, 1, 'asking', ''],
    ['x'.repeat(2001), 'pass', 1, 1, 'asking', 'x'.repeat(2001)],
  ])('%#: %s', async (text, expected, attemptCount, hesitationCount, status, forward) => {
    const chat = chatShowing(panels)
    await chat.types('blue', 'unclear')
    await chat.types('um', 'hesitate')
    await chat.types(text, expected, {
      attemptCount,
      hesitationCount,
      status,
      forward,
      text,
      provenance: 'deterministic',
    })
  })
})

describe('re-asking', () => {
  test('words that all fit several options get one free re-ask', async () => {
    const chat = chatShowing(settings)
    await chat.types('settings', twoSettings, {
      attemptCount: 0,
      suggestedIds: ['Account settings', 'Privacy settings'],
    })
    await chat.types('settings', twoSettings, { attemptCount: 1 })
    await chat.types('privacy', 'select Privacy settings', { attemptCount: 0 })
  })

  test('a word that fits nothing counts from the first time', async () => {
    await chatShowing(settings).types('manage settings', twoSettings, { attemptCount: 1 })
  })

  test('a position counts the options that fitted', async () => {
    const chat = chatShowing(['Billing', 'Account settings', 'Privacy settings'])
    await chat.types('settings', twoSettings)
    await chat.types('the first one', 'select Account settings')
  })

  test('a second bare "no" in a row rejects the list', async () => {
    const chat = chatShowing(rooms)
    await chat.types('no', 'reject')
    await chat.types('hmm', 'hesitate')
    await chat.types('no', 'reject')
    await chat.types('nope', 'reject-list', { status: 'refining' })
  })

  test('asking about the options leaves them open', async () => {
    const chat = chatShowing(rooms)
    await chat.types('how do they differ?', 'question', { message: null })
    await chat.types('second', 'select Cedar room')
  })

  test('"the other one" with nothing to go by counts nothing', async () => {
    await chatShowing(panels).types('the other one', 'reject', {
      status: 'asking',
      attemptCount: 0,
      hesitationCount: 0,
    })
  })
})

describe('confirming', () => {
  async function suggestingE() {
    const chat = chatShowing(panels)
    await chat.types('not panel d', `confirm ${E}`, { confirming: 'pick', message: 'Did you mean Links Panel E?' })
    return chat
  }

  test.each(['yes', 'Yep, that works.', 'ok', '👍🏽', 'that one', 'yes, panel e', 'I think so'])(
    '"%s" takes it',
    async (text) => {
      await (await suggestingE()).types(text, `select ${E}`, { forward: null })
    },
  )

  test.each([
    ['no', `reject ${E}`],
    ["that's not right", `reject ${E}`],
    ['no, the other one', `select ${D}`],
    ['ok, the first one', `select ${D}`],
    ['hmm', 'hesitate'],
    ['maybe', 'hesitate'],
    ['are you sure', 'question'],
    ['sure?', `ambiguous ${D} + ${E}`],
    ['ok wait', 'hesitate'],
    ['correct my address', 'new-topic'],
    ['proceed to checkout now', 'new-topic'],
    ['not the other one', 'reject'],
    ['ok, show my invoices', 'new-topic'],
    ['yes but make it for three people', 'new-topic'],
  ])('"%s" does not', async (text, expected) => {
    await (await suggestingE()).types(text, expected)
  })

  test('a question takes the offer off the table', async () => {
    const chat = await suggestingE()
    await chat.types('how do they differ?', 'question', {
      status: 'asking',
      prompt: { base: 'Which one do you mean?' },
    })
    await chat.types('yes', `ambiguous ${D} + ${E}`)
  })

  test('what comes with a yes is forwarded', async () => {
    await (await suggestingE()).types('yes, and send it to Ann', `select ${E}`, { forward: 'send it to Ann' })
  })

  test('yes and no come before labels', async () => {
    const chat = chatShowing(['Yes', 'Production'])
    await chat.types('if I take production', 'confirm Production')
    await chat.types('yes', 'select Production')
  })

  test.each([
    ['yes', 'exit', 'idle'],
    ['cancel', 'exit', 'idle'],
    ['no', 'reject', 'asking'],
    ['keep choosing', 'reject', 'asking'],
    ["ok let's continue", 'reject', 'asking'],
    ["don't cancel", 'reject', 'asking'],
    ['second', `select ${E}`, 'selected'],
  ])('after a lone "cancel", "%s"', async (text, expected, status) => {
    const chat = chatShowing(panels)
    await chat.types('cancel', 'confirm-exit', { confirming: 'exit' })
    await chat.types(text, expected, { status })
  })

  test('confirmExit: false exits at once', async () => {
    await chatShowing(panels, { confirmExit: false }).types('cancel', 'exit', { status: 'idle' })
  })
})

describe('refining', () => {
  async function refining(config) {
    const chat = chatShowing(panels, config, { request: 'open links' })
    await chat.types('blue', 'unclear')
    await chat.types('neither', 'reject-list')
    return chat
  }

  test('the detail is forwarded with the request, and the counters carry into the next list', async () => {
    const chat = await refining()
    await chat.types('the archived one', 'detail', {
      forward: 'open links the archived one',
      rest: 'the archived one',
      status: 'idle',
    })
    chat.shows(rooms)
    expect(chat.state.attemptCount).toBe(1)
    expect(chat.endings).toEqual(['left'])
  })

  test('but not past another reply', async () => {
    const chat = await refining()
    await chat.types('archived', 'detail')
    await chat.types('hello', 'pass', { attemptCount: 0 })
  })

  test('a detail in the same reply counts at once', async () => {
    await chatShowing(panels, {}, { request: 'open links' }).types('none of these, the archived one', 'detail', {
      forward: 'open links the archived one',
    })
  })

  test.each([
    ['actually the second one', `select ${E}`],
    ['no', 'exit'],
    ['cancel', 'exit'],
    ['never mind', 'exit'],
    ['hmm', 'hesitate'],
    ['it has a panel of links', 'detail'],
  ])('%s', async (text, expected) => {
    await (await refining()).types(text, expected)
  })

  test('"show more" is offered only if the host has more', async () => {
    const onMore = vi.fn()
    const chat = await refining({ onMore })
    expect(chat.state.controls).toEqual([{ id: 'more', label: 'Show more' }])
    await chat.types('show more', 'more', { forward: null })
    expect(onMore).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ request: 'open links' }))
    expect((await refining()).state).toMatchObject({ controls: [], prompt: { tail: '' } })
  })
})

describe('no endless loop', () => {
  const exits = [
    { id: 'none', label: 'None of these' },
    { id: 'start-over', label: 'Start over' },
  ]

  test('the fourth miss gives up, and the next message routes as usual', async () => {
    const chat = chatShowing(rooms, { onForward: undefined })
    await chat.types('blue', 'unclear', { controls: [] })
    await chat.types('green', 'unclear', { controls: [] })
    await chat.types('pink', 'unclear', { controls: exits })
    await chat.types('grey', 'give-up', { forward: 'grey', status: 'idle', attemptCount: 0 })
    await chat.types('second', 'pass', { forward: 'second' })
  })

  test('a third pause shows the exits, and the options still work', async () => {
    const chat = chatShowing(rooms)
    await chat.types('hmm', 'hesitate')
    await chat.types('idk', 'hesitate', { controls: [] })
    await chat.types('um', 'hesitate', { controls: exits, attemptCount: 0 })
    await chat.types('birch', 'select Birch room', { controls: [] })
  })

  test.each([
    ['none', 'reject-list'],
    ['start-over', 'exit'],
  ])('the pill %s', async (id, kind) => {
    const chat = chatShowing(rooms, { maxAttempts: 1 })
    expect(chat.state.press(id).kind).toBe('superseded')
    await chat.types('blue', 'unclear')
    expect(chat.state.press(id)).toMatchObject({ kind, source: 'click', forward: null })
  })

  test('two refusals and then gibberish hand off, and a fresh list works', async () => {
    const chat = chatShowing(rooms)
    await chat.types('no', 'reject')
    await chat.types('no', 'reject-list')
    await chat.types('asdfgh', 'detail')
    for (let turn = 0; turn < 9; turn++) await chat.types('asdfgh', 'pass')
    chat.shows(panels)
    await chat.types('second', `select ${E}`)
  })

  test('time alone selects nothing', () => {
    vi.useFakeTimers()
    const chat = chatShowing(rooms)
    vi.advanceTimersByTime(3_600_000)
    vi.useRealTimers()
    expect([chat.state.status, chat.picks]).toEqual(['asking', []])
  })
})

describe('after a pick', () => {
  async function pickedD() {
    const chat = chatShowing(panels)
    await chat.types('first', `select ${D}`)
    return chat
  }

  test.each([
    'second',
    'the last one',
    'links panel e',
    'the other one',
    'No, the other one',
    'sorry, I meant panel e',
  ])('"%s" replaces it', async (text) => {
    const chat = await pickedD()
    await chat.types(text, `select ${E}`)
    expect(chat.onSelect.mock.calls[1][1].replaces.id).toBe(D)
    expect(chat.endings).toEqual(['picked'])
  })

  test('"not that" opens the list again, and "yes" takes the other', async () => {
    const chat = await pickedD()
    await chat.types('not that', `reject ${D}`, { status: 'asking', rejectedIds: [D], suggestedIds: [E] })
    await chat.types('yes', `select ${E}`)
    expect(chat.onSelect.mock.calls[1][1].replaces.id).toBe(D)
    expect(chat.endings).toEqual(['picked'])
  })

  test('"the other one" after "not that" is not the one just refused', async () => {
    const chat = await pickedD()
    await chat.types('not that', `reject ${D}`)
    await chat.types('other one', `select ${E}`)
  })

  test('of three, "the other one" asks again', async () => {
    const chat = chatShowing(rooms)
    chat.state.select('Maple room')
    await chat.types('the other one', 'reject Maple room', { status: 'asking', attemptCount: 0, suggestedIds: [] })
  })

  test.each(['2', 'no', 'thanks', 'first', 'add a link to panel e', 'not the other one', 'one or the other', 'hmm'])(
    '"%s" passes and closes the window',
    async (text) => {
      const chat = await pickedD()
      await chat.types(text, 'pass', { forward: text, status: 'idle' })
      await chat.types('second', 'pass')
    },
  )

  test('typing counts for a minute, and clicking until the next reply', async () => {
    const [typing, clicking] = [await pickedD(), await pickedD()]
    typing.clock.time += 60_001
    clicking.clock.time += 60_001
    await typing.types('second', 'pass')
    expect(clicking.state.select(E).kind).toBe('select')
  })
})

describe('coming back', () => {
  test.each(['show me my profile', 'never mind'])('after "%s"', async (text) => {
    const chat = startChat()
    const question = chat.shows(panels)
    await chat.state.reply(text)
    await chat.types('second', 'pass')
    await chat.types('back to the options', 'ask', { status: 'asking', question, forward: null })
    await chat.types('second', `select ${E}`)
    expect(chat.onSettle).toHaveBeenCalledOnce()
  })

  test('with the pick in the same reply', async () => {
    const chat = chatShowing(panels)
    await chat.types('show me my profile', 'new-topic')
    await chat.types('back to the list, second one', `select ${E}`, { forward: null })
  })

  test.each(['go back to the dashboard', 'back to the shopping list'])('"%s" is no cue', async (text) => {
    const chat = chatShowing(panels)
    await chat.types('never mind', 'exit')
    await chat.types(text, 'pass')
  })
})

test('offMenu: false reads exact labels and positions, and passes the rest', async () => {
  const chat = chatShowing(panels, { offMenu: false })
  for (const text of ['hmm', 'panel d', 'never mind', 'how many are there?']) {
    await chat.types(text, 'pass', { forward: text, status: 'asking', attemptCount: 0, hesitationCount: 0 })
  }
  await chat.types('links panel d', `select ${D}`)
  await chat.types('second', `select ${E}`)
})
