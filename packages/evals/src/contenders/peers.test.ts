import { expect, test } from 'vitest'
import { pickOf } from '../testing/peers'

test('Fuse.js reads typos up to its threshold, sublabels where it is given them, and nothing into a blank', () => {
  expect(pickOf('threshold 0.6', 'cedr')).toBe(1)
  expect(pickOf('threshold 0.2', 'cedr')).toBeUndefined()
  expect(pickOf('threshold 0.6', 'basement')).toBeUndefined()
  expect(pickOf('threshold 0.6, sublabels', 'basement')).toBe(1)
  expect(pickOf('threshold 0.6', ' ')).toBeUndefined()
})
