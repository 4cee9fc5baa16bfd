import { expect, test } from 'vitest'
import { advise } from './advice'

const good = { calls: 150, lostCalls: 0, rightPicks: 50, wrongPicks: 0, rightSuggestions: 30, wrongSuggestions: 2 }

test.each([
  [{}, 'select'],
  [{ wrongPicks: 1 }, 'select'],
  [{ wrongPicks: 2 }, 'suggest'],
  [{ rightPicks: 19 }, 'suggest'],
  [{ wrongPicks: 40, wrongSuggestions: 60 }, 'suggest'],
  [{ wrongPicks: 40, wrongSuggestions: 61 }, 'off'],
  [{ rightPicks: 0, rightSuggestions: 0, wrongSuggestions: 0 }, 'off'],
  [{ lostCalls: 51 }, 'off'],
  [{ calls: 0 }, 'off'],
])('a good model but for %j: %s', (change, role) => expect(advise({ ...good, ...change }).role).toBe(role))
