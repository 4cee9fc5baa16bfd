import { join } from 'node:path'
import { expect, test } from 'vitest'
import { committedFloors, missedFloors, readFloors } from './floors'
import { folderOf } from './testing/files'

const floors = { atLeast: { picks: 98 }, atMost: { wrongPicks: 0.3 } }
const resultOf = (picks, wrongPicks) => ({
  tallies: { picks: { count: picks, total: 10_000 }, wrongPicks: { count: wrongPicks, total: 10_000 } },
})

test('a score that equals its floor holds', () => {
  expect(missedFloors(resultOf(9800, 30), floors)).toEqual([])
})

test('one case past a floor misses it, even where the table rounds it away', () => {
  expect(missedFloors(resultOf(9799, 31), floors)).toEqual([
    'picks is 97.99% (9799 of 10000), and must be at least 98%',
    'wrongPicks is 0.31% (31 of 10000), and must be at most 0.3%',
  ])
})

test('a floor with no cases is missed', () => {
  expect(missedFloors({ tallies: {} }, { atLeast: {}, atMost: { noes: 0 } })).toEqual(['noes has a floor but no cases'])
})

test('a language without floors of its own may make no wrong pick', () => {
  expect(committedFloors({ isDefault: true, localeCode: 'xx' }).atMost.wrongPicks).toBe(0)
})

test.each([
  ['{"atLeast":{"pikcs":90}}', 'pikcs'],
  ['{"atleast":{"picks":90}}', 'atleast'],
  ['{"atLeast":{"picks":"90%"}}', 'atLeast.picks'],
  ['{}', 'sets no floor'],
  ['{', 'JSON'],
])('the floors %s are refused', (content, reason) => {
  const file = join(folderOf({ 'floors.json': content }), 'floors.json')
  expect(() => readFloors(file)).toThrow(new RegExp(`floors\\.json: .*${reason}`))
})
