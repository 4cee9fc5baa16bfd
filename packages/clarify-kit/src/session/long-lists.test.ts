import { describe, expect, test, vi } from 'vitest'
import { rooms, TODAY } from '../reader/testing/read'
import { chatShowing } from './testing/chat'
import { numbered, orders } from './testing/orders'

const showingOrders = (question = { pageSize: 8 }, config = {}) =>
  chatShowing(orders, { now: () => TODAY, ...config }, question)
const range = (from, to) => numbered(...Array.from({ length: to - from + 1 }, (_, index) => from + index))
const controlsOf = (chat) => chat.state.controls.map(({ id }) => id)
const october = `ambiguous ${range(1009, 1013).join(' + ')}`

describe('paging', () => {
  test('a page is shown, and said', () => {
    const chat = showingOrders()
    expect(chat.state).toMatchObject({ shownIds: range(1001, 1008), prompt: { lead: 'Showing 1–8 of 40.' } })
    expect(chat.state.controls).toEqual([{ id: 'more', label: 'Show more' }])
  })

  test.each(['more', 'next page', 'Show more', 'show me more please'])('"%s" turns it', async (text) => {
    const chat = showingOrders()
    await chat.types(text, 'ask', { forward: null, shownIds: range(1009, 1016), attemptCount: 0 })
    expect(controlsOf(chat)).toEqual(['previous', 'more'])
    await chat.types('go back', 'ask', { shownIds: range(1001, 1008) })
    await chat.types('go back', 'ask', { shownIds: range(1001, 1008), status: 'asking' })
  })

  test.each([
    ['the second one', 'select Order 1010'],
    ['2', 'select Order 1010'],
    ['the last one', 'select Order 1016'],
    ['order 1033', 'select Order 1033'],
    ['option 9', 'unclear'],
  ])('on the second page, "%s" counts what is on screen and names reach all', async (text, expected) => {
    const chat = showingOrders()
    chat.state.press('more')
    await chat.types(text, expected)
  })

  test('an option that is picked or suggested comes on screen', async () => {
    await showingOrders().types('order 1033', 'select Order 1033', { shownIds: range(1033, 1040) })
    await showingOrders().types('if I take 1020', 'confirm Order 1020', { shownIds: range(1017, 1024) })
  })

  test('onMore is for when the kit has none left', async () => {
    const onMore = vi.fn()
    const chat = showingOrders({ pageSize: 20 }, { onMore })
    await chat.types('more', 'ask')
    expect(onMore).not.toHaveBeenCalled()
    await chat.types('more', 'more')
    expect(onMore).toHaveBeenCalledOnce()
  })

  test('without it, the last page stays', async () => {
    const chat = showingOrders({ pageSize: 20 })
    await chat.types('more', 'ask')
    await chat.types('more', 'ask', { shownIds: range(1021, 1040), status: 'asking' })
  })
})

describe('narrowing', () => {
  test('the next reply is read among the options that fitted', async () => {
    const chat = showingOrders({})
    await chat.types('the October ones', october, { shownIds: range(1009, 1013), prompt: { lead: '5 of them fit.' } })
    await chat.types('the cheaper one', 'select Order 1009')
  })

  test('step by step, with no attempt counted, and a way back to all', async () => {
    const chat = showingOrders()
    await chat.types('october', october)
    await chat.types('over $55', 'ambiguous Order 1012 + Order 1013', {
      attemptCount: 0,
      prompt: { lead: 'That fits Order 1012 and Order 1013.' },
    })
    await chat.types('hmm', 'hesitate', { shownIds: range(1012, 1013) })
    expect(controlsOf(chat)).toEqual(['all'])
    await chat.types('show all', 'ask', { shownIds: range(1001, 1008) })
  })

  test('"go back" drops only the last step', async () => {
    const chat = showingOrders()
    await chat.types('october', october)
    await chat.types('over $55', 'ambiguous Order 1012 + Order 1013')
    await chat.types('go back', 'ask', { shownIds: range(1009, 1013) })
    await chat.types('go back', 'ask', { shownIds: range(1001, 1008) })
  })

  test.each([
    ['the second', 'select Order 1010'],
    ['the kettle', 'select Order 1012'],
    ['Order 1001', 'select Order 1001'],
    ['under $10', 'confirm Order 1001'],
    ['under $1', 'unclear'],
  ])('then "%s"', async (text, expected) => {
    const chat = showingOrders()
    await chat.types('october', october)
    await chat.types(text, expected)
  })

  test('a short list stays on screen, and a position that counts two ways is checked', async () => {
    const people = ['Omar Ray | Sales', 'Dana Lee | Design', 'Dana Park | Sales']
    const both = `ambiguous ${people[1]} + ${people[2]}`
    const [described, counted] = [chatShowing(people), chatShowing(people)]
    await described.types('Dana', both, { shownIds: null })
    await described.types('the one in sales', `select ${people[2]}`)
    await counted.types('Dana', both)
    await counted.types('the second', `confirm ${people[2]}`)
  })

  test('a model chooses among them too', async () => {
    const resolver = vi.fn(async () => ({ decision: 'abstain' }))
    const chat = showingOrders({}, { resolver })
    await chat.types('october', october)
    await chat.types('the present', 'unclear')
    expect(resolver.mock.lastCall[0].options.map(({ id }) => id)).toEqual(range(1009, 1013))
  })
})

describe('ticks and typing combine', () => {
  const [maple, cedar, birch] = rooms
  function ticked(ids, question = {}) {
    const chat = chatShowing(rooms, {}, { multiple: true, ...question })
    for (const id of ids) chat.state.toggle(id)
    return chat
  }

  test.each([
    ['also the third', [maple], [maple, birch]],
    ['and birch too', [maple], [maple, birch]],
    ['cedar', [maple], [maple, cedar]],
    ['not the first', [maple, birch], [birch]],
    ['add cedar', [maple], [maple, cedar]],
    ['remove maple', [maple, birch], [birch]],
    ['untick 3', [maple, birch], [maple]],
    ['no maple, add cedar', [maple, birch], [cedar, birch]],
    ['cedar instead of maple', [maple, birch], [cedar, birch]],
  ])('"%s" changes what is ticked', async (text, before, selectedIds) => {
    const chat = ticked(before)
    await chat.types(text, 'ask', { selectedIds, status: 'asking', forward: null })
    await chat.types('ok', `select-many ${selectedIds.join(' + ')}`)
  })

  test.each(['those two', 'these', 'ok', "that's it", "that's all", 'done'])('"%s" submits them', (text) =>
    ticked([maple, birch]).types(text, `select-many ${maple} + ${birch}`),
  )

  test.each([
    ['only cedar', cedar],
    ['maple and cedar', `${maple} + ${cedar}`],
  ])('"%s" is the whole answer', (text, ids) => ticked([maple]).types(text, `select-many ${ids}`))

  test('a count that is not theirs submits nothing', async () => {
    const chat = ticked([maple])
    await chat.state.reply('those two')
    expect(chat.onSelectMany).not.toHaveBeenCalled()
  })

  test('too few to submit can still be added', () =>
    ticked([maple], { min: 2 }).types('also birch', 'ask', { selectedIds: [maple, birch] }))

  test('too few by name are ticked, so that the rest can follow', async () => {
    const chat = ticked([], { min: 2 })
    await chat.types('maple', 'ask', { selectedIds: [maple] })
    await chat.types('and birch', 'ask', { selectedIds: [maple, birch] })
  })

  test('with min: 0, "none" is an answer', async () => {
    const chat = ticked([], { min: 0 })
    await chat.types('none', 'select-many', { optionIds: [] })
    expect(chat.endings).toEqual(['picked'])
  })
})
