import { describe, expect, test } from 'vitest'
import { read } from '../testing/read'
import { doubts } from './doubts'
import { endings } from './endings'
import { frames } from './frames'
import { signsOfTalk } from './talk'

const rooms = [
  'Maple | Yesterday',
  'Cedar | 48099',
  'Birch | with a skylight',
  'Borrow the upstairs loft',
  'Skip the meeting',
]
const readExample = (example) => read(example, rooms, { text: 'Which room should I hold?' })

/** The reading of a row's example, with the row and then without it. */
function withAndWithout(table, row) {
  const index = table.indexOf(row)
  const reading = readExample(row.example)
  table.splice(index, 1)
  try {
    return [reading, readExample(row.example)]
  } finally {
    table.splice(index, 0, row)
  }
}

describe('frames', () => {
  test.each(frames)('$name: "$example"', (row) => {
    const [reading, without] = withAndWithout(frames, row)
    expect(reading).toMatchObject({ kind: 'select', frame: row.name })
    expect(without.kind).not.toBe('select')
  })
})

describe('endings', () => {
  test.each(endings)('$name: "$example"', (row) => {
    const [reading, without] = withAndWithout(endings, row)
    expect(reading).toMatchObject({ kind: 'select', optionId: 'Cedar | 48099' })
    expect(without.kind).not.toBe('select')
  })
})

describe('doubts', () => {
  test.each(doubts)('$name: "$example"', (row) => {
    const [reading, without] = withAndWithout(doubts, row)
    expect(reading).toMatchObject({ kind: 'confirm', doubts: [row.name] })
    expect(without.kind).toBe('select')
  })
})

describe('signs of talk', () => {
  test.each(signsOfTalk)('$name: "$example"', (row) => {
    const [reading, without] = withAndWithout(signsOfTalk, row)
    expect(reading).toMatchObject({ kind: 'remark', doubts: [row.name] })
    expect(without.kind).toBe('confirm')
  })
})
