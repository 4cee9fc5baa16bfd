import { describe, expect, test } from 'vitest'
import { de } from '../../locales/de'
import { es } from '../../locales/es'
import { ja } from '../../locales/ja'
import { brief, read } from '../testing/read'

const readAt = (text, list, locale) => brief(read(text, list, {}, { locale }))

const parcels = [
  { label: 'Ash', facts: { date: '2026-12-24', price: 8 } },
  { label: 'Beech', facts: { date: '2026-12-18', price: 24.5 } },
  { label: 'Cherry', facts: { date: '2026-12-28', price: 50 } },
  { label: 'Elm', facts: { date: '2027-01-01T09:30', price: 1200 } },
  { label: 'Fir', facts: { date: '2026-11-10', price: 10 } },
]

describe('facts', () => {
  test.each([
    ['yesterday', 'select Ash'],
    ['the one from yesterday', 'select Ash'],
    ['the one I ordered yesterday', 'select Ash'],
    ['monday', 'select Cherry'],
    ['friday', 'ambiguous Beech + Elm'],
    ['last friday', 'select Beech'],
    ['next Friday', 'select Elm'],
    ['last week', 'select Beech'],
    ['next week', 'ambiguous Cherry + Elm'],
    ['last month', 'select Fir'],
    ['the December ones', 'ambiguous Ash + Beech + Cherry'],
    ['12/28', 'select Cherry'],
    ['28/12', 'select Cherry'],
    ['2026-12-18', 'select Beech'],
    ['dec 24th', 'select Ash'],
    ['the 1st of January', 'select Elm'],
    ['before December', 'select Fir'],
    ['after dec 28', 'select Elm'],
    ['the earliest', 'select Fir'],
    ['under $10', 'select Ash'],
    ['up to $10', 'ambiguous Ash + Fir'],
    ['less than 20 dollars', 'ambiguous Ash + Fir'],
    ['over $1,000', 'select Elm'],
    ['at least 50', 'ambiguous Cherry + Elm'],
    ['about $25', 'select Beech'],
    ['between $20 and $30', 'select Beech'],
    ['the $24 one', 'select Beech'],
    ['the december ones under $10', 'select Ash'],
    ['the priciest', 'select Elm'],
  ])('%s', (text, expected) => expect(readAt(text, parcels)).toBe(expected))

  test.each(['today', 'March', 'dec 10', 'under $5', 'the november ones over $20'])('nothing fits "%s"', (text) => {
    expect(read(text, parcels)).toEqual({ kind: 'unclear', rule: 'no-fit' })
  })

  test.each([
    ['my card was stolen yesterday', 'remark'],
    ['not yesterday', 'reject Ash'],
    ['may I borrow a pen', 'new-topic'],
  ])('"%s" picks nothing', (text, expected) => expect(readAt(text, parcels)).toBe(expected))

  test.each([
    [es, 'el de ayer', 'Ash'],
    [es, 'el lunes', 'Cherry'],
    [es, 'el viernes pasado', 'Beech'],
    [es, 'el de la semana pasada', 'Beech'],
    [es, '28 de diciembre', 'Cherry'],
    [es, '10/11', 'Fir'],
    [es, 'menos de 10 euros', 'Ash'],
    [es, 'el de 24,50 €', 'Beech'],
    [de, 'gestern', 'Ash'],
    [de, 'das von letzter Woche', 'Beech'],
    [de, 'nächsten Freitag', 'Elm'],
    [de, '28.12.', 'Cherry'],
    [de, 'am 28. Dezember', 'Cherry'],
    [de, 'über 1.000 €', 'Elm'],
    [ja, '昨日の', 'Ash'],
    [ja, '先週のやつ', 'Beech'],
    [ja, '月曜日', 'Cherry'],
    [ja, '12月28日', 'Cherry'],
    [ja, '1000円以上', 'Elm'],
  ])('%#', (locale, text, id) => expect(readAt(text, parcels, locale)).toBe(`select ${id}`))
})

describe('values in labels', () => {
  const orders = ['A-1377 | Dec 10 · $45', 'A-2044 | Nov 3 · $10', 'A-2513 | Dec 12 · $9.50']
  test.each([
    ['under $10', orders, orders[2]],
    ['$10', orders, orders[1]],
    ['dec 10', orders, orders[0]],
    ['the one ending in 377', orders, orders[0]],
    ['the earliest', ['Dec 28', 'Jan 1', 'Dec 26'], 'Dec 26'],
    ['the latest', ['Dec 28', 'Jan 1', 'Dec 26'], 'Jan 1'],
    ['tomorrow', ['Dec 28', 'Jan 1', 'Dec 26'], 'Dec 26'],
    ['saturday', ['Yoga | Sat 9:00', 'Spin | Tue 7:00'], 'Yoga | Sat 9:00'],
    ['dec 24', ['Draft | Yesterday', 'Memo | Today'], 'Draft | Yesterday'],
  ])('%s', (text, list, id) => expect(readAt(text, list)).toBe(`select ${id}`))

  test('an amount is no day of the month, even where nothing has a price', () => {
    expect(read('under $10', ['Lamp | Dec 10', 'Rug | Dec 12']).rule).toBe('no-fit')
  })

  test('a date after a name is a detail', () => {
    expect(read('spin on saturday', ['Yoga | Sat 9:00', 'Spin | Tue 7:00'])).toMatchObject({
      optionId: 'Spin | Tue 7:00',
      rest: 'on saturday',
    })
  })
})
