import { describe, expect, test } from 'vitest'
import { de } from '../locales/de'
import { es } from '../locales/es'
import { ja } from '../locales/ja'
import { brief, read, rooms } from './testing/read'

describe('a yes that is not one', () => {
  const list = ['Yes, run them', 'No, leave them']

  test.each(['ok wait', 'yes wait', 'ok so what does it do', 'yes if it is safe', 'sure?'])('"%s" asks first', (text) =>
    expect(read(text, list)).toMatchObject({ kind: 'confirm', optionId: list[0] }),
  )

  test.each([
    ['absolutely not', list, undefined],
    ['of course not, thanks', list, undefined],
    ['claro que no', ['Sí', 'No'], es],
    ['natürlich nicht', ['Ja', 'Nein'], de],
  ])('"%s" is a no', (text, labels, locale) =>
    expect(brief(read(text, labels, {}, { locale }))).toBe(`select ${labels[1]}`),
  )

  test('a yes that goes on to ask is checked first', () =>
    expect(read('yes, which branch?', list)).toMatchObject({ kind: 'confirm', rest: 'which branch?' }))
})

describe('a name that is not quite the option', () => {
  const list = ['Develop', 'Office', 'Version 12', 'Terrace | 18:30', 'Zoom', 'Mail | Sent to your work address']

  test.each([
    ['use develop-payments', 'Develop'],
    ['the pre-develop one', 'Develop'],
    ['deliver it to the post office', 'Office'],
    ['get me the office keys', 'Office'],
    ['version 9', 'Version 12'],
    ['the terrace at 20:45', 'Terrace | 18:30'],
    ['zoom it for grandma', 'Zoom'],
    ['my work address changed recently', 'Mail | Sent to your work address'],
  ])('"%s" asks first', (text, optionId) =>
    expect(read(text, list, { text: 'Which place?' })).toMatchObject({ kind: 'confirm', optionId }),
  )

  test('its own time takes nothing from it', () =>
    expect(brief(read('the terrace at 18:30', list))).toBe('select Terrace | 18:30'))
})

test.each([
  ['cedar works only sometimes', 'Cedar room'],
  ['cedar, which I hate', 'Cedar room'],
  ['cedar, ugh', 'Cedar room'],
  ['cedar, unfortunately, flooded', 'Cedar room'],
  ['cedar has been wonderful', 'Cedar room'],
  ['cedar is fine by the way', 'Cedar room'],
  ['I need three', 'Birch room'],
  ['we are 2', 'Cedar room'],
])('"%s" asks first', (text, optionId) => expect(read(text, rooms)).toMatchObject({ kind: 'confirm', optionId }))

test.each([
  ['cedar, never mind the cost', rooms, undefined, 'never mind the cost'],
  ['the second, but at five', rooms, undefined, 'at five'],
  ['個室、近いから', ['テラス', '個室'], ja, '近いから'],
])('"%s" picks and keeps the rest', (text, labels, locale, rest) =>
  expect(read(text, labels, {}, { locale })).toMatchObject({ kind: 'select', optionId: labels[1], rest }),
)

test.each([
  ['second cheapest', 'C | $25'],
  ['the third most expensive', 'C | $25'],
])('"%s" is counted by price', (text, expected) =>
  expect(brief(read(text, ['A | $12', 'B | $40', 'C | $25', 'D | $90']))).toBe(`select ${expected}`),
)

test('a marker is a letter even where it is also a word', () =>
  expect(brief(read('a', ['Terraza', 'Barra'], { markers: 'letters' }, { locale: es }))).toBe('select Terraza'))

test('a no keeps the order that follows it', () =>
  expect(read('no, show me it first', rooms)).toMatchObject({ kind: 'reject', rest: 'show me it first' }))

test('what a reply comes to stands against what it began with', () =>
  expect(read('I work on Monday, so book Friday evening', ['Monday morning', 'Friday evening']).kind).toBe('confirm'))

test.each(['the first one in the list', 'first on the list'])('"%s" picks', (text) =>
  expect(brief(read(text, rooms))).toBe('select Maple room'),
)

test.each(['3 days ago', 'the one from three days ago'])('"%s" is a date', (text) =>
  expect(brief(read(text, ['A | Dec 21, 2026', 'B | Dec 22, 2026', 'C | Dec 23, 2026']))).toBe(
    'select B | Dec 22, 2026',
  ),
)

test('an order that has a word of the picked option is kept whole', () =>
  expect(read('the second, and air the cedar chest daily', rooms).rest).toBe('air the cedar chest daily'))
