import { expect, test } from 'vitest'
import { casesOf, line } from '../testing/files'
import { createPeers, hasBotFramework } from './peers'

const options = [
  { label: 'Maple room', sublabel: 'Upstairs' },
  { label: 'Cedar room', sublabel: 'Basement' },
]

function pickOf(name, input, localeCode = 'en') {
  const [testCase] = casesOf('log', line(input, 'no-select', null, { options }))
  return createPeers(localeCode)
    .find((peer) => peer.name === name)
    .tasks.list(testCase).index
}

test('Fuse.js reads typos, sublabels where it is given them, and nothing into a blank', () => {
  expect(pickOf('Fuse.js', 'cedr')).toBe(1)
  expect(pickOf('Fuse.js', 'basement')).toBeUndefined()
  expect(pickOf('Fuse.js, sublabels', 'basement')).toBe(1)
  expect(pickOf('Fuse.js', ' ')).toBeUndefined()
})

test.skipIf(!hasBotFramework())('Bot Framework gets partial matching and the language of the cases', () => {
  expect(pickOf('Bot Framework', 'cedar')).toBeUndefined()
  expect(pickOf('Bot Framework, partial', 'cedar')).toBe(1)
  expect(pickOf('Bot Framework', 'el segundo', 'es')).toBe(1)
})
