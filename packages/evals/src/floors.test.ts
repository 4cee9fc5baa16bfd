import { join } from 'node:path'
import { expect, test } from 'vitest'
import { committedFloors, missedFloors, missedSuiteFloors, readFloors } from './floors'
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
    'wrongPicks is 0.31% (31 of 10000), and must be at most 0.3%',
    'picks is 97.99% (9799 of 10000), and must be at least 98%',
  ])
})

test('a floor with no cases is missed', () => {
  expect(missedFloors({ tallies: {} }, { atLeast: {}, atMost: { noes: 0 } })).toEqual(['noes has a floor but no cases'])
})

test('a language without floors of its own may make no wrong pick', () => {
  expect(committedFloors({ projectFolder: 'xx', cases: [] }).atMost.wrongPicks).toBe(0)
})

test.each([
  ['{"atLeast":{"pikcs":90}}', 'pikcs'],
  ['{"atleast":{"picks":90}}', 'atleast'],
  ['{"atLeast":{"picks":"90%"}}', 'atLeast.picks'],
  ['{"heldOut":{}}', 'heldOut: it sets no floor'],
  ['{}', 'sets no floor'],
  ['{', 'JSON'],
])('the floors %s are refused', (content, reason) => {
  const file = join(folderOf({ 'floors.json': content }), 'floors.json')
  expect(() => readFloors(file)).toThrow(new RegExp(`floors\\.json: .*${reason}`))
})

test('without floors for the held-out part, the two parts are judged as one', () => {
  expect(missedSuiteFloors({ tuning: resultOf(9900, 0), heldOut: resultOf(9700, 60) }, floors)).toEqual([])
  expect(missedSuiteFloors({ heldOut: resultOf(9700, 0) }, floors)).toHaveLength(1)
})

test('with floors for the held-out part, each part has its own, and a lost part fails', () => {
  const both = { ...floors, heldOut: { atLeast: { picks: 90 }, atMost: {} } }
  expect(missedSuiteFloors({ tuning: resultOf(9800, 0), heldOut: resultOf(8900, 500) }, both)).toEqual([
    'held out: picks is 89.00% (8900 of 10000), and must be at least 90%',
  ])
  expect(missedSuiteFloors({ tuning: resultOf(9800, 0) }, both)).toEqual(['held out: picks has a floor but no cases'])
})

test('a folder has the floors under its own name', () => {
  expect(committedFloors({ projectFolder: 'in-app', cases: [] }).heldOut).toBeDefined()
})
