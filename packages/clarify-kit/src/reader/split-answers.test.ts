import { expect, test } from 'vitest'
import { en } from '../locales/en'
import { splitAnswers } from './split-answers'
import { tokensIn } from './testing/tokens'

const split = (text) => splitAnswers(text, tokensIn(text, en), 3)
const numbered = (text) => split(text).numbered.map(({ number, text }) => `${number} ${text}`)

test.each([
  ['1a 2c', ['1 a', '2 c']],
  ['1a2c', ['1 a', '2 c']],
  ['1a,2c', ['1 a', '2 c']],
  ['1 a, 3 b', ['1 a', '3 b']],
  ['1. SQLite, 2: Prisma', ['1 SQLite', '2 Prisma']],
  ['1) SQLite and 2) Prisma', ['1 SQLite', '2 Prisma']],
  ['1 - SQLite;  2) Prisma', ['1 SQLite', '2 Prisma']],
  ['2c', ['2 c']],
  ['ok 2c', ['2 c']],
  ['I meant 2c', ['2 c']],
  ['1a 2b 4c', ['1 a', '2 b 4c']],
  ['1a 1b', ['1 a 1b']],
  ['2a 1b', ['2 a 1b']],
  ['1. use utf2: it is small 3. Prisma', ['1 use utf2: it is small', '3 Prisma']],
  ['1a 2', ['1 a 2']],
])('"%s" numbers its answers', (text, parts) => expect(numbered(text)).toEqual(parts))

test.each([
  '2. SQLite',
  '2 c',
  '1 SQLite 2 Prisma',
  'seat 2c',
  'ok seat 2c',
  'one a two c',
  '01a',
  '1, a 2, c',
  '1... SQLite 2... Prisma',
  'SQLite',
])('"%s" does not', (text) => expect(numbered(text)).toEqual([]))

test('a plain list is cut at commas and "and", but not at a colon', () => {
  expect(split('store: SQLite, and Prisma and Zod').listed).toEqual([
    { text: 'store: SQLite', onward: 'store: SQLite, and Prisma and Zod' },
    { text: 'Prisma', onward: 'Prisma and Zod' },
    { text: 'Zod', onward: 'Zod' },
  ])
})
