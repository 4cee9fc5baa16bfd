import { describe, expect, test } from 'vitest'
import { de } from '../../locales/de'
import { en } from '../../locales/en'
import { ja } from '../../locales/ja'
import { lexiconOf } from '../text/lexicon'
import { toTokens } from '../text/tokens'
import { prepare } from '../list/prepare'
import { brief, optionsOf, read, TODAY } from '../testing/read'
import { calendarOf } from './calendar'
import { dayNumber, daysOf, relativeAt, writtenAt } from './dates'
import { factsOf } from './facts'

// A copy of the locale has no calendar yet, so each test makes its own.
const [english, german, japanese] = [en, de, ja].map((locale) => (text) => [
  toTokens(text, lexiconOf(locale)),
  0,
  calendarOf({ ...locale }),
])
const today = dayNumber(2026, 12, 25)

describe('a written date', () => {
  test.each([
    ['3/4', english, { month: 3, day: 4 }],
    ['3/4', german, { month: 4, day: 3 }],
    ['12/4', english, { month: 12, day: 4 }],
    ['4/12', german, { month: 12, day: 4 }],
    ['4/13', german, { month: 4, day: 13 }],
    ['1/31/27', english, { year: 2027, month: 1, day: 31 }],
    ['1/31/2027', english, { year: 2027, month: 1, day: 31 }],
    ['2027-1-2', english, { year: 2027, month: 1, day: 2 }],
    ['3.4.2027', german, { year: 2027, month: 4, day: 3 }],
    ['3.4.', german, { month: 4, day: 3 }],
    ['3.4. bitte', german, { month: 4, day: 3 }],
    ['March 31, 1999', english, { year: 1999, month: 3, day: 31 }],
    ['March 1 1234', english, { month: 3, day: 1 }],
    ['March 32', english, { month: 3 }],
    ['March 0', english, { month: 3 }],
    ['March, 3', english, { month: 3 }],
    ['March one', english, { month: 3 }],
    ['March 20271', english, { month: 3 }],
    ['March 12027', english, { month: 3 }],
    ['3月4日', japanese, { month: 3, day: 4 }],
  ])('%s', (text, inLanguage, parts) => {
    const { year, month, day } = writtenAt(...inLanguage(text))
    expect({ year, month, day }).toEqual(parts)
  })

  test.each([
    ['3.4', english],
    ['3.4 Meter', german],
    ['3.456', german],
    ['123.4', german],
    ['13/13', english],
    ['1/32', english],
    ['0/3', english],
    ['123/4', english],
    ['1/234', english],
    ['3-4', english],
    ['3 4', english],
    ['12027-1-2', english],
    ['2027-1-234', english],
    ['123.4.2027', german],
    ['3.4.20271', german],
  ])('"%s" is none', (text, inLanguage) => expect(writtenAt(...inLanguage(text))).toBeUndefined())
})

test.each([
  ['yesterday', english, [-1, -1]],
  ['vorgestern', german, [-2, -2]],
  ['last week', english, [-11, -5]],
  ['letzter Woche', german, [-11, -5]],
  ['last month', english, [-54, -25]],
  ['last year', english, [-723, -359]],
  ['next year', english, [7, 371]],
])('"%s" is these days from today', (text, inLanguage, offsets) => {
  expect(daysOf(relativeAt(...inLanguage(text)), today).map((day) => day - today)).toEqual(offsets)
})

test.each(['lasting week', 'last weekend', 'last'])('"%s" counts no days', (text) => {
  expect(relativeAt(...english(text))).toBeUndefined()
})

test.each([
  ['Feb 23', { day: today + 60, mayBePast: false, weekday: 2 }],
  ['Feb 24', { day: today + 61, mayBePast: true }],
  ['Feb 24 2027', { mayBePast: false }],
  ['January', { day: today + 7, isMonthOnly: true, weekday: undefined }],
  ['January report, due Feb 2', { day: today + 39, isMonthOnly: false }],
  ['Sat 9:30', { weekday: 6, minutes: 570 }],
  ['Sunday', { weekday: 0 }],
  [
    { label: 'Monday', facts: { date: '2026-12-26T09:30' } },
    { day: today + 1, weekday: 6, minutes: 570 },
  ],
  [
    { label: '9:30', facts: { date: '2026-12-26' } },
    { day: today + 1, minutes: 570 },
  ],
])('the facts of %j', (entry, facts) => {
  expect(factsOf(prepare({ options: optionsOf(entry) }, { ...en }, () => TODAY))[0]).toMatchObject(facts)
})

test('facts are read again on another day', () => {
  let now = TODAY
  const list = prepare({ options: optionsOf('Today') }, en, () => now)
  const before = factsOf(list)[0].day
  now += 86_400_000
  expect([before, factsOf(list)[0].day]).toEqual([today, today + 1])
})

test.each([
  ['newest', ['Memo | Dec 1', 'Plan | Apr 2'], 'select Memo | Dec 1'],
  ['oldest', ['Memo | Dec 25', 'Plan | Apr 2'], 'confirm Memo | Dec 25'],
  ['earliest', ['Memo | Jan 5', 'Plan | Apr 2'], 'select Memo | Jan 5'],
  ['cheapest', ['Memo | Dec 1, $5', 'Plan | Apr 2, $9'], 'select Memo | Dec 1, $5'],
  ['earliest', ['Memo | Dec 28 9pm', 'Plan | Dec 28 9am'], 'select Plan | Dec 28 9am'],
  ['cheapest', ['Memo | $5'], 'unclear'],
  ['next monday', ['Yoga | Mon', 'Spin | Tue'], 'select Yoga | Mon'],
  ['dec 10', ['Room 10', 'Room 12'], 'unclear'],
  ['the one that I held yesterday', ['Memo | Dec 24', 'Plan | Dec 2'], 'select Memo | Dec 24'],
  ['the memo which came yesterday', ['Memo | Dec 24', 'Plan | Dec 2'], 'select Memo | Dec 24'],
  ['the one delivered yesterday', ['Memo | Dec 24', 'Plan | Dec 2'], 'select Memo | Dec 24'],
  ['the one was stolen yesterday', ['Memo | Dec 24', 'Plan | Dec 2'], 'remark'],
  ['the car I wrecked yesterday', ['Memo | Dec 24', 'Plan | Dec 2'], 'remark'],
  ['$15', ['Basic | $9, then $15', 'Pro | $29'], 'select Basic | $9, then $15'],
  ['march', ['Memo | Dec 1, on the March launch', 'Plan | Dec 2'], 'select Memo | Dec 1, on the March launch'],
])('"%s" of %j', (text, list, expected) => expect(brief(read(text, list))).toBe(expected))
