import { expect, test } from 'vitest'
import { casesOf, line } from '../testing/files'
import { createPeers, hasBotFramework } from './peers'

const options = [
  { label: 'Maple room', sublabel: 'Upstairs' },
  { label: 'Cedar room', sublabel: 'Basement' },
]

function pickOf(setting, input, localeCode = 'en') {
  const [testCase] = casesOf('log', line(input, 'no-select', null, { options }))
  return createPeers(localeCode)
    .flatMap(({ settings }) => settings)
    .find(({ name }) => name === setting)
    .tasks.list(testCase).index
}

test('Fuse.js reads typos up to its threshold, sublabels where it is given them, and nothing into a blank', () => {
  expect(pickOf('threshold 0.6', 'cedr')).toBe(1)
  expect(pickOf('threshold 0.2', 'cedr')).toBeUndefined()
  expect(pickOf('threshold 0.6', 'basement')).toBeUndefined()
  expect(pickOf('threshold 0.6, sublabels', 'basement')).toBe(1)
  expect(pickOf('threshold 0.6', ' ')).toBeUndefined()
})

test.skipIf(!hasBotFramework())('Bot Framework gets each setting, and the language of the cases', () => {
  expect(pickOf('whole matches', 'cedar')).toBeUndefined()
  expect(pickOf('partial matches', 'cedar')).toBe(1)
  expect(pickOf('whole matches', 'basement')).toBeUndefined()
  expect(pickOf('whole matches, sublabels', 'basement')).toBe(1)
  expect(pickOf('partial matches', 'maple is too far for us so cedar room')).toBe(0)
  expect(pickOf('partial matches, top score', 'maple is too far for us so cedar room')).toBe(1)
  expect(pickOf('whole matches', 'el segundo', 'es')).toBe(1)
})
