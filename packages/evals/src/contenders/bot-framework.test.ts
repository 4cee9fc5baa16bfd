import { expect, test } from 'vitest'
import { pickOf } from '../testing/peers'

test('Bot Framework gets each setting, and the language of the cases', () => {
  expect(pickOf('whole matches', 'cedar')).toBeUndefined()
  expect(pickOf('partial matches', 'cedar')).toBe(1)
  expect(pickOf('whole matches', 'basement')).toBeUndefined()
  expect(pickOf('whole matches, sublabels', 'basement')).toBe(1)
  expect(pickOf('partial matches', 'maple is too far for us so cedar room')).toBe(0)
  expect(pickOf('partial matches, top score', 'maple is too far for us so cedar room')).toBe(1)
  expect(pickOf('whole matches', 'el segundo', 'es')).toBe(1)
})
