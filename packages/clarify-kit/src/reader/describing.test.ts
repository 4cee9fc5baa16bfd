import { describe, expect, test } from 'vitest'
import { de } from '../locales/de'
import { es } from '../locales/es'
import { ja } from '../locales/ja'
import { chatShowing } from '../session/testing/chat'
import { expectReading } from './testing/expect-reading'
import { read } from './testing/read'

const orders = [
  { label: 'Wireless headphones', sublabel: 'Order #K-48099', facts: { date: '2026-12-02' } },
  { label: 'Tent', sublabel: 'Order #K-48120', facts: { date: '2026-12-18' } },
  { label: 'Running shoes', sublabel: 'Order #K-47765', facts: { date: '2026-11-11' } },
  { label: 'Dinner plates', sublabel: 'Order #K-48004', facts: { date: '2026-11-24' } },
]

describe('cues', () => {
  const topics = [
    { label: 'Billing', cues: ['invoice', 'charged twice', 'card'] },
    { label: 'Delivery', cues: ['parcel', 'courier', 'no billing'] },
    { label: 'Account', cues: ['password', 'locked out', 'card'] },
  ]

  test.each([
    ['invoice', 'confirm Billing'],
    ['you keep charging me twice', 'confirm Billing'],
    ['I never got my parcel', 'confirm Delivery'],
    ['none of these, I am locked out', 'confirm Account'],
    ['billing', 'select Billing'],
    ['card', 'unclear'],
    ['not the invoice', 'reject'],
    ['show my invoices', 'new-topic'],
    ['book a parcel to Lima', 'new-topic'],
    ['never mind', 'exit'],
  ])('%s', (text, expected) => expectReading(text, topics, expected))

  test('they tell apart options that share a word', () => {
    const policies = [{ label: 'Car insurance' }, { label: 'Pet insurance', cues: ['dog'] }, { label: 'Loan' }]
    expectReading('the insurance for my dog', policies, 'confirm Pet insurance')
  })

  test('a yes takes the suggestion, and a no forwards the words', async () => {
    const taken = chatShowing(topics)
    await taken.types('my parcel is lost', 'confirm Delivery')
    await taken.types('yes', 'select Delivery')
    expect(taken.forwarded).toEqual(['my parcel is lost'])
    const declined = chatShowing(topics)
    await declined.types('my parcel is lost', 'confirm Delivery')
    await declined.state.reply('no')
    expect(declined.forwarded).toEqual(['my parcel is lost'])
  })

  test.each([['invoice'], [[7]], [['x'.repeat(101)]], [Array(31).fill('x')]])('%j are refused', (cues) => {
    expect(() => read('x', [{ label: 'Billing', cues }])).toThrow('may have 30 cues, of 100 characters each')
  })
})

describe('complaints', () => {
  const question = { text: 'Which order is this about?', picksBy: 'mention' }

  test.each([
    ['i didnt get the headphones', 'Wireless headphones'],
    ['the tent never arrived', 'Tent'],
    ['where is my tent?', 'Tent'],
    ['the shoes are fine its the plates that are broken', 'Dinner plates'],
    ['I got the shoes but not the tent', 'Tent'],
    ['love the tent but it leaks', 'Tent'],
    ['my last order never came', 'Tent'],
    ['the email says K-47765', 'Running shoes'],
  ])('"%s" picks, and is the rest', (text, label) =>
    expectReading(text, orders, `select ${label}`, { ...question, rest: text }),
  )

  test.each([
    'the shoes are fine',
    'no problem with the tent',
    'the tent arrived, all good thanks',
    'not the tent',
    'it is not about the tent',
    'the tent came but my kettle did not',
    'the tent and the plates are broken',
    'the tent. no wait',
    'my wireless mouse died',
    'I am running late',
    'my running shorts never came',
    'first of all I want a refund',
    'I moved house on Nov 11',
    'I called yesterday and nobody answered',
    'never mind, the tent just turned up',
  ])('"%s" picks nothing', (text) => expect(read(text, orders, question).kind).not.toBe('select'))

  test.each(['no sound from the headphones', 'still no tent', 'wrong shoes', 'I hate the shoes'])(
    '"%s" is forwarded',
    async (text) => {
      const chat = chatShowing(orders, {}, question)
      await chat.state.reply(text)
      expect(chat.forwarded).toEqual([text])
    },
  )

  test('a plain pick has no rest, and an act is still asked about', () => {
    expectReading('the tent please', orders, 'select Tent', question)
    expectReading('the tent leaks', orders, 'confirm Tent', { ...question, text: 'Which should I refund?' })
  })

  test('a session forwards the complaint with the pick', async () => {
    const chat = chatShowing(orders, {}, question)
    await chat.types('the tent never arrived', 'select Tent')
    expect(chat.forwarded).toEqual(['the tent never arrived'])
    expect(() => chat.shows(orders, { picksBy: 'mentions' })).toThrow('picksBy')
  })

  test.each([
    ['i didnt get the headphones', 'remark'],
    ['the tent never arrived', 'remark'],
    ['I do not want the tent', 'reject Tent'],
    ['the shoes are fine its the plates that are broken', 'confirm Running shoes'],
  ])('in any other question, "%s" is %s', (text, expected) => expectReading(text, orders, expected))
})

describe('reference numbers and the last order', () => {
  test.each([
    ['#48099', 'select Wireless headphones'],
    ['K-48120', 'select Tent'],
    ['order no 47765', 'select Running shoes'],
    ['last four are 8004', 'select Dinner plates'],
    ['my last order', 'select Tent'],
    ['my first order', 'select Running shoes'],
    ['your first option', 'select Wireless headphones'],
    ['#48100', 'unclear'],
  ])('%s', (text, expected) => expectReading(text, orders, expected, { text: 'Which order?' }))

  test('without dates, "my last order" is only suggested', () =>
    expectReading('my last order', ['Tent', 'Lamp'], 'confirm Lamp', { text: 'Which order?' }))
})

describe('times of day', () => {
  // Today is Friday the 25th.
  const slots = [
    'Sat Dec 26, 8am–12pm',
    'Sat Dec 26, 1–3 pm',
    'Mon Dec 28, 9:30',
    'Mon Dec 28, 17:00–19:00',
    'Tue Dec 29, 10am–2pm',
  ]

  test.each([
    ['tomorrow morning', 0],
    ['Saturday pm', 1],
    ['after 3', 3],
    ['the earlier one on Monday', 2],
    ['Monday, the later one', 3],
    ['half past nine on Monday', 2],
    ['1-3', 1],
    ['6pm', 3],
    ['tomorrow at 2', 1],
    ['not the morning, tomorrow afternoon', 1],
    ['as soon as possible', 0],
  ])('%s', (text, place) => expect(read(text, slots)).toMatchObject({ kind: 'select', optionId: slots[place] }))

  test.each([
    ['Tuesday evening', 'unclear'],
    ['this afternoon', 'unclear'],
    ['morning', 'ambiguous'],
    ['2', 'ambiguous'],
    ['morning! monday please', 'ambiguous'],
    ['Tuesday but only after 5', 'confirm'],
    ["Tuesday I'm at a funeral", 'confirm'],
  ])('"%s" is %s', (text, kind) => expect(read(text, slots).kind).toBe(kind))

  test('an hour outside what the list was narrowed to is only suggested', async () => {
    const chat = chatShowing(['Thu 8am', 'Thu 1pm', 'Fri 7pm'])
    await chat.types('thursday', 'ambiguous Thu 8am + Thu 1pm')
    await chat.types('7', 'confirm Fri 7pm')
  })

  test('a refusal keeps what follows it', () => {
    const text = "saturday doesn't work, monday evening does"
    expect(read(text, slots).rest).toBe(text)
  })

  test.each([
    [es, 'el lunes por la tarde', 'lunes 9:30', 'lunes 17:00'],
    [es, 'a las nueve y media', 'lunes 17:00', 'lunes 9:30'],
    [de, 'halb zehn', 'Montag 10:30', 'Montag 9:30'],
    [de, 'nach 15 Uhr', 'Montag 9:30', 'Montag 17:00'],
    [ja, '午後5時', '月曜日 9:30', '月曜日 17:00'],
    [ja, '月曜日の午前中', '月曜日 17:00', '月曜日 9:30'],
  ])('in another language, case %#', (locale, text, other, meant) =>
    expectReading(text, [other, meant], `select ${meant}`, { locale }),
  )
})

test.each([
  ['I need to change my phone number', ['Phone case', 'Tent'], { picksBy: 'mention' }],
  ['I got the plates, the sneakers are missing', orders, { picksBy: 'mention' }],
  ['3', ['1', '2', '4', '8'], {}],
  ['the oldest', ['Feb 10', 'Jul 10', 'Dec 10'], {}],
])('"%s" only suggests', (text, options, question) => expect(read(text, options, question).kind).toBe('confirm'))
